// The decks in the page's folder and the bundled ones, and a way to start another.

import { change, report, sayDone, useAnswer } from "../api.js";
import { Button, copyDeck, Glyph, Panel } from "../parts.js";
import { Problems } from "../problems.js";
import { go, link, store } from "../store.js";
import { html, useRef, useState } from "../vendor/htm-preact.js";
import { classes, counted } from "../words.js";

export async function startDeck(title, { system, game = "" }) {
  const isStarted = report(await change("/api/decks/start", { title, system, game }));
  if (isStarted) sayDone(`The deck is saved as ${store.state.deck.id}.`);
  return isStarted;
}

function Start() {
  const { games } = store.forms;
  const [title, setTitle] = useState("");
  const [game, setGame] = useState(0);
  const form = useRef();
  const start = async () => (await startDeck(title, games[game])) && go("add");
  function submit(event) {
    event.preventDefault();
    form.current.querySelector("button").click();
  }
  return html`
    <${Panel} title="Start a deck" color="var(--wine)" class="start">
      <form ref=${form} onSubmit=${submit} onKeyDown=${(event) => event.key === "Enter" && event.target.matches("input") && submit(event)}>
        <div class="field"><label for="new-title">Title</label>
          <input id="new-title" class="name" maxlength="200" placeholder="My Traps" autocomplete="off" value=${title} onInput=${(event) => setTitle(event.target.value)} /></div>
        <div class="field"><label for="new-game">Game</label>
          <select id="new-game" value=${game} onChange=${(event) => setGame(event.target.value)}>
            ${games.map(({ label }, index) => html`<option value=${index}>${label}</option>`)}</select></div>
        <${Button} class="primary" job=${start}>Start the deck<//>
      </form>
      <p class="aside">Are your traps written down already? <a href=${link("add")}>Bring them in</a>, or drop their files on this page.</p>
    <//>`;
}

function Deck({ deck }) {
  const isOpen = deck.id === store.state.deck?.id;
  const open = async () => report(await change("/api/decks/open", { deck: deck.id })) && go("cards");
  const hand = [0, 1, 2].map((index) => deck.icons[index] ?? []);
  return html`
    <li class=${classes("deck", isOpen && "open")}>
      <${Button} class="cover" job=${open} aria-label="Open ${deck.title}">
        <span class="fan">${hand.map(([glyph, color]) => html`<span style=${{ "--own": color || "var(--wine)" }}><${Glyph} of=${glyph} /></span>`)}</span>
        <b>${deck.title}</b>
      <//>
      <p>${deck.holds || "Empty"}${deck.errors > 0 && html` · <span class="bad">${counted(deck.errors, "error")}</span>`}</p>
      <p class="aside">${deck.is_bundled
        ? html`<${Button} class="link" job=${() => copyDeck(deck.id)} aria-label="Make my own from ${deck.title}">Make my own from it<//>`
        : deck.id}${isOpen && " · open now"}</p>
    </li>`;
}

export function Decks() {
  const [answer] = useAnswer("/api/decks", undefined, [store.state.edition, store.state.undo, store.state.redo]);
  const decks = answer?.decks ?? [];
  const shelf = (title, these, ...rest) => these.length > 0 && html`
    <section aria-label=${title}><h2 class="rule">${title}</h2>
      <ul class="shelf">${these.map((deck) => html`<${Deck} key=${deck.id} deck=${deck} />`)}</ul>${rest}</section>`;
  return html`
    <div class="stack">
      <${Start} />
      ${!answer && html`<p class="empty">Looking for decks…</p>`}
      <${Problems} of=${answer?.problems} />
      ${shelf("Your decks", decks.filter((deck) => !deck.is_bundled), answer?.more > 0 &&
        html`<p class="aside">${counted(answer.more, "older file")} in this folder ${answer.more === 1 ? "is" : "are"} not shown.</p>`)}
      ${shelf("Ready to print", decks.filter((deck) => deck.is_bundled))}
    </div>`;
}
