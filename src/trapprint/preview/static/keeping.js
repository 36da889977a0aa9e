// The ways to keep the form's trap: in the open deck, in a new file, as a PDF or on the clipboard.

import { ask, download, whileBusy } from "./api.js";
import { byId, capital, el } from "./dom.js";
import { showProblems } from "./problems.js";

let target = null;

export function showTarget(state) {
  target = state.target;
  const canAdd = Boolean(target && !target.refusal);
  byId("add").hidden = !canAdd;
  byId("add").textContent = `Add to ${target?.name}`;
  byId("refusal").hidden = !target?.refusal;
  byId("refusal").textContent = `${capital(target?.refusal ?? "")}.`;
  byId("file-name").title = `It goes in ${state.folder}`;
  byId("new-file").querySelector("button").classList.toggle("primary", !canAdd);
}

export function clearSaved() {
  byId("saved").replaceChildren();
  byId("copy").textContent = "Copy";
  showProblems(byId("save-problems"), []);
}

export function offerSaving(form, onSaved) {
  const attempt = (button, path, body, onSuccess) => whileBusy(button, async () => {
    clearSaved();
    const answer = await ask(path, body);
    if (answer.failed) showProblems(byId("save-problems"), answer.problems);
    else onSuccess(answer);
  });

  function save(button, path, more, verb) {
    const trap = form.read();
    const see = el("button", { type: "button", class: "link", onclick: () => onSaved(trap.name) }, "See it in the deck");
    attempt(button, path, { trap, ...more }, (answer) =>
      byId("saved").append(`${verb} ${answer.file}. `, answer.in_deck ? see : ""));
  }

  byId("add").onclick = () => save(byId("add"), "/api/trap/add", { revision: target.revision }, "Added to");
  byId("new-file").onsubmit = (event) => {
    event.preventDefault();
    save(event.target.querySelector("button"), "/api/trap/new", { name: byId("file-name").value }, "Saved as");
  };
  byId("trap-pdf").onclick = () => attempt(byId("trap-pdf"), "/api/trap/pdf", form.read(), (file) => {
    download(file);
    byId("saved").append(file.advice);
  });
  byId("copy").onclick = async () => {
    try {
      await navigator.clipboard.writeText(byId("yaml").textContent);
      byId("copy").textContent = "Copied";
    } catch {
      getSelection().selectAllChildren(byId("yaml"));
      byId("copy").textContent = "Selected: now copy it";
    }
  };
}
