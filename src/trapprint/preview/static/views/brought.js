// Traps that were read, invented or converted, shown before they are kept.

import { ask, change, failure, report, sayDone } from "../api.js";
import { stored } from "../drafts.js";
import { upload } from "../files.js";
import { Button, Dialog, Panel } from "../parts.js";
import { isError, Problems } from "../problems.js";
import { go, openLayer, say, showCard, store, update } from "../store.js";
import { html, useEffect, useState } from "../vendor/htm-preact.js";
import { capital, counted } from "../words.js";
import { besideCards, canEdit, Tile, toggled } from "./cards.js";
import { Enlarged } from "./zoom.js";

const AT_FIRST = 48; // cards, so that a whole book of traps need not be drawn to be kept

// A `source` is {files, wasPasted, only}. The last is a format or game to read them as.
export function read({ files, only }) {
  if (files.length > 0 && files.every((file) => file.type.startsWith("image/"))) {
    return failure("traps can’t be read from a picture", "to use it as art, press Edit under a card, and drop it on the form");
  }
  return upload(files, (encoded) => ask("/api/bring/read", { files: encoded, only }));
}

export function receive(batch, source = null) {
  update({ batch, source, leftOut: new Set(), toast: null });
  go("brought", {}, { replace: store.route.view === "brought" });
}

export async function bringFrom(source) {
  say({ text: "Reading…", stays: true });
  const answer = await read(source);
  if (report(answer)) receive(answer, source);
}

export const ReadAs = ({ source, onChoose }) => html`
  <div class="row"><label for="read-as">Wrong game or format? Read it as</label>
    <select id="read-as" value=${source.only ?? ""} onChange=${(event) => onChoose({ ...source, only: event.target.value })}>
      <option value="">What trapprint guesses</option>
      ${store.forms.readings.map(([value, words]) => html`<option value=${value}>${words}</option>`)}</select></div>`;

async function keep(deck) {
  const { batch, leftOut, state } = store;
  const before = new Set(deck ? state.cards.map((card) => card.id) : []);
  if (!report(await change("/api/bring/keep", { batch: batch.id, left_out: [...leftOut], deck }))) return;
  if (store.source?.wasPasted) stored("pasted", "");
  update({ batch: null, source: null });
  showCard(store.state.cards.find((card) => !before.has(card.id))?.id);
  sayDone(`They are saved in ${store.state.deck.id}.`);
}

export function Brought() {
  const { batch, leftOut, source, state, route } = store;
  const [most, setMost] = useState(AT_FIRST);
  const shown = batch.cards.slice(0, most);
  const beside = besideCards(batch);
  const zoomed = batch.cards.find((card) => card.id === route.zoom);
  const unread = [...batch.unread, ...batch.problems.filter((problem) => !problem.cards.length)];
  const fitsDeck = state.deck && canEdit();
  const isDrawing = shown.some((card) => card.state === "waiting");
  const ticked = batch.cards.filter((card) => !leftOut.has(card.id));
  const faulty = ticked.filter((card) => beside.get(card.id).some(isError));
  const untried = ticked.filter((card) => card.state === "waiting").length;
  useEffect(() => {
    if (!isDrawing) return;
    ask("/api/bring/more", { batch: batch.id }).then((more) => store.batch === batch && report(more) && update({ batch: more }));
  }, [batch, most]);
  // One entry may make several cards, which are kept or left together.
  const tick = (...cards) => update({
    leftOut: batch.cards.filter((each) => cards.some((card) => card.entry === each.entry)).reduce((set, each) => toggled(set, each.id), leftOut),
  });
  return html`
    <div class="stack">
      <div><h2 class="rule">${capital(batch.holds)}</h2><p class="aside">Nothing is saved yet. Untick any that you don’t want.</p></div>
      ${source && html`<${ReadAs} source=${source} onChoose=${bringFrom} />`}
      ${unread.length > 0 && html`<${Panel} title="Not read, or worth a look" color="var(--warning)" class="unread">
        <div class="scrolls" tabindex="0"><${Problems} of=${batch.unread} lines="open" /><${Problems} of=${unread.slice(batch.unread.length)} /></div><//>`}
      <ul class="cards with-backs">${shown.map((card) => html`
        <${Tile} key=${card.id} card=${card} isTicked=${!leftOut.has(card.id)} onTick=${() => tick(card)} onOpen=${() => openLayer("zoom", card.id)}>
          <${Problems} of=${beside.get(card.id).filter((problem) => problem.severity !== "note" || problem.code === "remark")} /><//>`)}</ul>
      ${batch.cards.length > most && html`<button type="button" class="wide" onClick=${() => setMost(most + AT_FIRST)}>
        Show more of the other ${counted(batch.cards.length - most, "card")}</button>`}
    </div>
    <div class="bar" role="group" aria-label="Keep them">
      ${faulty.length > 0 && html`<p role="alert">${faulty.length === 1 ? `“${faulty[0].name}”` : `${faulty.length} of these`} won’t print until mended.
        ${" "}<button type="button" onClick=${() => tick(...faulty)}>Untick ${faulty.length === 1 ? "it" : "them"}</button></p>`}
      ${untried > 0 && html`<p>Not drawn yet, so they may not fit: ${counted(untried, "card")}.</p>`}
      <b>${ticked.length} of ${batch.cards.length} ticked</b>
      ${fitsDeck && html`<${Button} class="gold" off=${!ticked.length} job=${() => keep(state.deck.id)}>Add to this deck<//>`}
      <${Button} class=${fitsDeck ? "" : "gold"} off=${!ticked.length} job=${() => keep(null)}>Keep as a new deck<//>
      <button type="button" onClick=${() => go("add")}>Not now</button></div>
    ${zoomed && html`<${Dialog} name="zoom" class="dark" title=${zoomed.name}><${Problems} of=${beside.get(zoomed.id)} /><${Enlarged} card=${zoomed} /><//>`}`;
}
