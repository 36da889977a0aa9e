// Follows the deck, and shows one of the views under the masthead.

import { follow } from "./api.js";
import { loadDrafts } from "./drafts.js";
import { Masthead, undoing } from "./masthead.js";
import { Button, DropZone } from "./parts.js";
import { AllProblems, Problems } from "./problems.js";
import { say, store } from "./store.js";
import { html, render, useEffect, useLayoutEffect, useRef, useState } from "./vendor/htm-preact.js";
import { Add } from "./views/add.js";
import { bringFrom, Brought } from "./views/brought.js";
import { Cards } from "./views/cards.js";
import { Decks } from "./views/decks.js";
import { Editor } from "./views/editor.js";
import { Print } from "./views/print.js";
import { Settings } from "./views/settings.js";

const VIEWS = { decks: Decks, add: Add, brought: Brought, cards: Cards, edit: Editor, print: Print, settings: Settings };
const WITHOUT_A_DECK = ["decks", "add", "brought"];
const TOAST_MS = 9000;
const DOUBLE_CLICK_MS = 500;

const places = {};
let arrived = 0;

function viewNow() {
  const { state, route: { view }, batch } = store;
  if (view === "brought" && !batch) return "add";
  if (!state.deck) return WITHOUT_A_DECK.includes(view) ? view : "decks";
  return Object.hasOwn(VIEWS, view) ? view : "cards";
}

function Toast() {
  const { toast, online } = store;
  useEffect(() => {
    const timer = toast?.text && !toast.stays && setTimeout(() => say(null), TOAST_MS);
    return () => clearTimeout(timer);
  }, [toast]);
  return html`
    <div id="toasts" role="status">
      ${toast && html`<div class="toast">
        ${toast.text ? html`<p>${toast.text}</p>` : html`<${Problems} of=${toast.problems.slice(0, 3)} />`}
        ${toast.action && html`<${Button} class="gold" job=${toast.action[1]}>${toast.action[0]}<//>`}
        <button type="button" class="cross" aria-label="Dismiss" onClick=${() => say(null)}>×</button>
      </div>`}
      ${!online && html`<p id="offline" class="banner">trapprint has stopped, so nothing can be saved or printed.
        What you type in a form is kept. Start trapprint again, and this page carries on.</p>`}
    </div>`;
}

function Page() {
  const view = viewNow();
  const main = useRef();
  const title = store.state.deck?.title;
  const place = `${store.state.deck?.id} ${view}`;
  useLayoutEffect(() => { document.title = title ? `${title} · trapprint` : "trapprint"; }, [title]);
  useLayoutEffect(() => {
    const remember = () => { places[place] = window.scrollY; };
    if (!(store.reveal && view === "cards")) window.scrollTo(0, (view === "cards" && places[place]) || 0);
    if (arrived && document.activeElement === document.body) main.current.focus({ preventScroll: true });
    if (store.toast?.problems) say(null);
    arrived = Date.now();
    window.addEventListener("scroll", remember);
    return () => window.removeEventListener("scroll", remember);
  }, [place]);
  return html`
    <${DropZone} onFiles=${(files) => bringFrom({ files })} data-view=${view}>
      <${Masthead} view=${view} />
      <main ref=${main} tabindex="-1"><${VIEWS[view]} key=${place} /></main>
      ${store.route.problems && html`<${AllProblems} />`}
    <//>`;
}

function App() {
  const [, setTurn] = useState(0);
  store.redraw = () => setTurn((turn) => turn + 1);
  return html`${store.forms && html`<${Page} />`}<${Toast} />`;
}

window.addEventListener("keydown", (event) => {
  const isTyping = event.target.matches?.("textarea, input:not([type=checkbox], [type=radio])");
  const key = event.key.toLowerCase();
  if (!store.forms || isTyping) return;
  if (key === "/" && document.getElementById("search")) document.getElementById("search").focus();
  else if ((event.ctrlKey || event.metaKey) && ["z", "y"].includes(key)) undoing(key === "y" || event.shiftKey)?.job();
  else return;
  event.preventDefault();
});

// The second half of a double click must not land on the view that the first half opened.
window.addEventListener("click", (event) => {
  if (event.detail < 2 || Date.now() - arrived > DOUBLE_CLICK_MS) return;
  event.preventDefault();
  event.stopPropagation();
}, true);

history.scrollRestoration = "manual";
render(html`<${App} />`, document.getElementById("page"));
follow(loadDrafts);
