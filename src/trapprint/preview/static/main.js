// Follows the deck, and shows one of the three views.

import { follow } from "./api.js";
import { printed, revealCard, showCards } from "./cards.js";
import { startDesigner } from "./designer.js";
import { byId, counted, el, keepingPlace, whenChanged } from "./dom.js";
import { showTarget } from "./keeping.js";
import { showOptions } from "./options.js";
import { showProblems } from "./problems.js";
import { showDownloads, showSheets } from "./sheets.js";

const VIEWS = ["cards", "sheets", "trap"];
const MOST_LISTED = 8; // of the errors that also stand beside their cards

let state = null;
let view = null;
let designer = null;
const places = {};

function summary() {
  if (!state.deck) return "From an idea to a printed trap";
  const faces = (isCard) => state.cards.filter((card) => card.is_card === isCard)
    .reduce((sum, card) => sum + printed(card), 0);
  const ofSeverity = (severity) => state.problems.filter((problem) => problem.severity === severity).length;
  const counts = { card: faces(true), page: faces(false), error: ofSeverity("error"), warning: ofSeverity("warning") };
  const waiting = state.cards.filter((card) => card.state === "waiting").length;
  const parts = Object.entries(counts).filter(([, count]) => count).map(([noun, count]) => counted(count, noun));
  return [state.deck.file, ...parts, ...(waiting ? [`typesetting, ${waiting} to go`] : [])].join(" · ");
}

function goToCard(id) {
  location.hash = "cards";
  showView();
  revealCard(id);
}

function showDeckProblems() {
  const general = state.problems.filter((problem) => !problem.cards.length);
  const stoppers = state.problems.filter((problem) => problem.cards.length && problem.severity === "error");
  const link = ({ cards }) => cards.length > 0 &&
    el("button", { type: "button", class: "link", onclick: () => goToCard(cards[0]) }, "Show the card");
  byId("held").hidden = !state.held;
  showProblems(byId("deck-problems").querySelector("ul"), [...general, ...stoppers.slice(0, MOST_LISTED)], link);
  byId("summary").classList.toggle("bad", state.problems.some((problem) => problem.severity === "error"));
}

async function updateDesigner() {
  if (designer) return (await designer)?.();
  designer = startDesigner((name) =>
    goToCard(state.cards.findLast((card) => card.name === name.trim().replace(/\s+/g, " "))?.id));
  if (!(await designer)) designer = null;
}

function showView() {
  if (!state) return;
  const asked = VIEWS.find((name) => location.hash === `#${name}`) ?? "cards";
  const next = state.deck ? asked : "trap";
  if (next !== asked) history.replaceState(null, "", "#trap"); // so that opening a deck does not leave the form
  const last = view;
  if (next !== last) places[last] = window.scrollY;
  view = next;
  for (const name of VIEWS) byId(`${name}-view`).hidden = name !== view;
  for (const link of document.querySelectorAll("nav a")) {
    link.hidden = !state.deck && link.hash !== "#trap";
    link.ariaCurrent = link.hash === `#${view}` ? "page" : null;
  }
  byId("finder").hidden = view !== "cards";
  byId("deck-problems").hidden = view === "trap";
  document.body.dataset.view = view;
  if (view === "sheets") showSheets(state);
  if (view === "trap") whenChanged(byId("trap-view"), [state.edition, state.controls], updateDesigner);
  if (last && view !== last) window.scrollTo(0, places[view] ?? 0);
}

function showState(next) {
  state = next;
  byId("title").textContent = state.deck?.title ?? "trapprint";
  document.title = state.deck ? `${state.deck.title} · trapprint` : "trapprint";
  byId("summary").textContent = summary();
  showOptions(state);
  showDownloads(state);
  showCards(state);
  showDeckProblems();
  showTarget(state);
  showView();
}

window.addEventListener("hashchange", showView);
window.addEventListener("keydown", (event) => {
  if (event.key === "/" && view === "cards" && !event.target.matches("input, select")) {
    event.preventDefault();
    byId("search").focus();
  }
});
follow((next) => keepingPlace(() => showState(next)), (isInContact) => { byId("offline").hidden = isInContact; });
