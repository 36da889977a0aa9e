// The top of every view: the deck's name, the views, undo, the problems and the PDF.

import { ask, download, report, turn } from "./api.js";
import { draftAt, step, turningOfDiscard } from "./drafts.js";
import { Button } from "./parts.js";
import { isError } from "./problems.js";
import { go, link, openLayer, say, store } from "./store.js";
import { html } from "./vendor/htm-preact.js";
import { printed } from "./views/cards.js";
import { counted } from "./words.js";

const TABS = { decks: "Decks", cards: "Cards", add: "Add", print: "Print", settings: "Settings" };

// What Undo or Redo would do now: in a form, a step of its draft; elsewhere, a change to the deck.
export function undoing(redo) {
  const { state, editing } = store;
  if (editing) {
    const next = draftAt(editing)?.[redo ? "future" : "past"].at(-1);
    return next && { label: next.label, job: () => step(editing, redo) };
  }
  const job = turningOfDiscard(redo);
  if (job) return { label: "discard your changes", job };
  const label = redo ? state.redo : state.undo;
  return label && { label, job: () => turn(redo) };
}

function summary({ deck, cards, folder }) {
  if (!deck) return folder;
  const faces = (isCard) => cards.filter((card) => card.is_card === isCard).reduce((sum, card) => sum + printed(card), 0);
  const waiting = cards.filter((card) => card.state === "waiting").length;
  return [deck.file, faces(true) && counted(faces(true), "card"), faces(false) && counted(faces(false), "page"),
    waiting && `drawing, ${waiting} to go`].filter(Boolean).join(" · ");
}

export async function downloadCards(cards) {
  const answer = await ask("/api/print", { deck: store.state.deck.id, cards });
  if (!report(answer)) return;
  const [first, ...others] = answer.files;
  download(first);
  const hasMore = others.length > 0 || answer.problems.some((problem) => problem.severity === "warning");
  const more = others.length ? ` ${others[0].name} has the pages.` : "";
  say({ text: `${first.name}: ${first.holds}. ${first.plain_advice}${more}`, stays: true, action: hasMore && ["See it all", () => go("print")] });
}

function ProblemsButton({ problems }) {
  const counts = ["error", "warning", "note"].map((kind) => [problems.filter((each) => each.severity === kind).length, kind]);
  const [worst] = counts.filter(([count]) => count);
  return worst && html`<button type="button" id="problems-button" class="pill ${worst[1]}" onClick=${() => openLayer("problems", "all")}>
    ${counts.filter(([count, kind]) => count && (kind !== "note" || worst[1] === kind)).map((pair) => counted(...pair)).join(", ")}</button>`;
}

export function Masthead({ view }) {
  const { state, ticked } = store;
  const tab = { edit: store.route.kind ? "add" : "cards", brought: "add" }[view] ?? view;
  const turning = (redo, word, next = undoing(redo)) =>
    html`<${Button} repeats off=${!next} title=${next ? `${word}: ${next.label}` : `Nothing to ${word.toLowerCase()}`} job=${() => next.job()}>${word}<//>`;
  async function pdf() {
    const isStopped = !ticked.size && store.online && state.problems.some(isError);
    if (!isStopped) return downloadCards(ticked.size ? [...ticked] : null);
    go("print");
    return requestAnimationFrame(() => document.getElementById("order")?.scrollIntoView({ block: "nearest" }));
  }
  return html`
    <header class="masthead">
      <img src="/static/emblem.svg" alt="" width="48" height="48" />
      <div class="titles"><h1>${state.deck?.title ?? "trapprint"}</h1><p id="summary">${summary(state)}</p></div>
      <nav aria-label="Views">
        ${Object.entries(TABS).filter(([name]) => state.deck || ["decks", "add"].includes(name)).map(([name, label]) =>
          html`<a key=${name} href=${link(name)} aria-current=${name === tab ? "page" : null}>${label}</a>`)}
      </nav>
      <div class="row tools">
        <${ProblemsButton} problems=${state.problems} />
        ${turning(false, "Undo")}${turning(true, "Redo")}
        ${state.cards.length > 0 && html`<${Button} class="gold" job=${pdf}>${ticked.size ? `PDF of ${ticked.size} ticked` : "Download PDF"}<//>`}
      </div>
    </header>`;
}
