// Whole sheets and the buttons that download them. Both come from the finished PDFs.

import { ask, download, oneAtATime, whileBusy } from "./api.js";
import { arrange, byId, el, showPicture, whenChanged } from "./dom.js";
import { showProblems } from "./problems.js";
import { refreshZoom, zoom } from "./zoom.js";

let wanted = null;
let shown = null;

function drawFile(section, file) {
  const [heading, advice, pages] = section.children;
  heading.replaceChildren(file.name, " ", el("small", {}, file.holds));
  advice.textContent = file.advice;
  arrange(pages, file.pages.map((picture, index) => {
    const title = `${file.name}, page ${index + 1}`;
    const button = pages.children[index] ??
      el("button", { type: "button", class: "sheet" }, el("img", { loading: "lazy" }), el("span", {}, `Page ${index + 1}`));
    button.onclick = () => zoom(title, title, [picture]);
    showPicture(button.firstChild, picture, title);
    refreshZoom(title, title, [picture]);
    return button;
  }));
  return section;
}

const refresh = oneAtATime(async () => {
  if (shown === wanted) return;
  const edition = wanted;
  const files = byId("files");
  byId("sheets-status").textContent = "Laying out the sheets…";
  files.ariaBusy = "true";
  const answer = await ask("/api/sheets");
  shown = answer.unreachable ? null : edition;
  files.ariaBusy = "false";
  showProblems(byId("sheet-problems"), answer.problems.filter((problem) => !problem.file && problem.code !== "no-room"));
  const failure = files.children.length ? "These are the last good sheets." : "There are no sheets to show.";
  byId("sheets-status").textContent = answer.failed ? `The deck can’t be printed as it is. ${failure}` : "";
  if (answer.failed) return;
  const blank = () => el("section", {}, el("h2"), el("p", { class: "aside" }), el("div", { class: "pages" }));
  arrange(files, answer.files.map((file, index) => drawFile(files.children[index] ?? blank(), file)));
});

export function showSheets(state) {
  wanted = state.edition;
  refresh();
}

function downloadButton(label, index) {
  const fetchPdf = async () => {
    const answer = await ask("/api/sheets");
    const refused = { severity: "error", message: "there is no PDF until the deck’s errors are mended", hint: "" };
    showProblems(byId("download-problems"), answer.failed ? [refused, ...answer.problems.filter((problem) => !problem.file)] : []);
    if (answer.failed) window.scrollTo(0, 0);
    else download(answer.files[index]);
  };
  const button = el("button", { type: "button", class: index ? "" : "gold", onclick: () => whileBusy(button, fetchPdf) }, label);
  return button;
}

// A deck with both cards and page-sized pieces has a PDF for each.
export function showDownloads(state) {
  const kinds = new Set(state.cards.map((card) => card.is_card));
  const labels = ["Download PDF", "Download pages"].slice(0, kinds.size);
  whenChanged(byId("downloads"), labels, () => byId("downloads").replaceChildren(...labels.map(downloadButton)));
  whenChanged(byId("options-toggle"), state.edition, () => showProblems(byId("download-problems"), []));
}
