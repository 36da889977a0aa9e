// Traps that were read, invented or converted, shown before they are kept.

import { ask, change, report, sayDone } from "../api.js";
import { stored } from "../drafts.js";
import { upload } from "../files.js";
import { Button, Dialog, Panel } from "../parts.js";
import { Problems } from "../problems.js";
import { go, openLayer, say, showCard, store, update } from "../store.js";
import { html, useEffect, useState } from "../vendor/htm-preact.js";
import { capital, counted } from "../words.js";
import { besideCards, canEdit, Tile, toggled } from "./cards.js";
import { Enlarged } from "./zoom.js";

const AT_FIRST = 48; // cards, so that a whole book of traps need not be drawn to be kept

export const read = (files) => upload(files, (encoded) => ask("/api/bring/read", { files: encoded }));

export function receive(batch, wasPasted = false) {
  update({ batch, wasPasted, leftOut: new Set(), toast: null });
  go("brought");
}

export async function bringFiles(files) {
  say({ text: "Reading…", stays: true });
  const answer = await read(files);
  if (report(answer)) receive(answer);
}

async function keep(deck) {
  const { batch, leftOut, state } = store;
  const before = new Set(deck ? state.cards.map((card) => card.id) : []);
  if (!report(await change("/api/bring/keep", { batch: batch.id, left_out: [...leftOut], deck }))) return;
  if (store.wasPasted) stored("pasted", "");
  update({ batch: null });
  showCard(store.state.cards.find((card) => !before.has(card.id))?.id);
  sayDone(`They are saved in ${store.state.deck.id}.`);
}

export function Brought() {
  const { batch, leftOut, state, route } = store;
  const [most, setMost] = useState(AT_FIRST);
  const shown = batch.cards.slice(0, most);
  const beside = besideCards(batch);
  const kept = batch.cards.length - leftOut.size;
  const zoomed = batch.cards.find((card) => card.id === route.zoom);
  const unread = [...batch.unread, ...batch.problems.filter((problem) => !problem.cards.length)];
  const fitsDeck = state.deck && canEdit();
  useEffect(() => {
    if (!shown.some((card) => card.state === "waiting")) return;
    ask("/api/bring/more", { batch: batch.id }).then((more) => store.batch === batch && report(more) && update({ batch: more }));
  }, [batch, most]);
  // One entry may make several cards, which are kept or left together.
  const tick = (card) => update({ leftOut: batch.cards.filter((each) => each.entry === card.entry).reduce((set, each) => toggled(set, each.id), leftOut) });
  return html`
    <div class="stack">
      <div><h2 class="rule">${capital(batch.holds)}</h2><p class="aside">Nothing is saved yet. Untick any that you don’t want.</p></div>
      ${unread.length > 0 && html`<${Panel} title="Not read, or worth a look" color="var(--warning)" class="unread">
        <div class="scrolls" tabindex="0"><${Problems} of=${batch.unread} lines="open" /><${Problems} of=${unread.slice(batch.unread.length)} /></div><//>`}
      <ul class="cards with-backs">${shown.map((card) => html`
        <${Tile} key=${card.id} card=${card} isTicked=${!leftOut.has(card.id)} onTick=${() => tick(card)} onOpen=${() => openLayer("zoom", card.id)}>
          <${Problems} of=${beside.get(card.id).filter((problem) => problem.severity !== "note" || problem.code === "remark")} /><//>`)}</ul>
      ${batch.cards.length > most && html`<button type="button" class="wide" onClick=${() => setMost(most + AT_FIRST)}>
        Show more of the other ${counted(batch.cards.length - most, "card")}</button>`}
    </div>
    <div class="bar" role="group" aria-label="Keep them"><b>${kept} of ${batch.cards.length} ticked</b>
      ${fitsDeck && html`<${Button} class="gold" off=${!kept} job=${() => keep(state.deck.id)}>Add to this deck<//>`}
      <${Button} class=${fitsDeck ? "" : "gold"} off=${!kept} job=${() => keep(null)}>Keep as a new deck<//>
      <button type="button" onClick=${() => go("add")}>Not now</button></div>
    ${zoomed && html`<${Dialog} name="zoom" class="dark" title=${zoomed.name}><${Problems} of=${beside.get(zoomed.id)} /><${Enlarged} card=${zoomed} /><//>`}`;
}
