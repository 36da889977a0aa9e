// All that can be printed or exported, with the very pages that will be downloaded.

import { ask, change, download, report, useAnswer } from "../api.js";
import { Options, whereKept } from "../options.js";
import { Button, Dialog, Glyph, Panel, Picture } from "../parts.js";
import { isError, Problems } from "../problems.js";
import { go, link, openLayer, store, update } from "../store.js";
import { html, useEffect, useRef, useState } from "../vendor/htm-preact.js";
import { counted } from "../words.js";
import { besideCards } from "./cards.js";
import { Enlarged } from "./zoom.js";

const USUAL = ["paper", "card", "backs", "theme"];
const POLL_MS = 300;
const MOST_LISTED = 8;

const stop = () => ask("/api/print/stop", {});

function Progress({ onStop }) {
  const [{ done, total }, setProgress] = useState({});
  useEffect(() => {
    const timer = setInterval(async () => setProgress(await ask("/api/progress")), POLL_MS);
    return () => clearInterval(timer);
  }, []);
  return html`<div class="row progress" role="status">
    ${total && done < total ? html`<progress key="known" max=${total} value=${done}></progress><span>Drawing ${done} of ${total}</span>`
      : html`<progress></progress><span>Putting it together…</span>`}
    <button type="button" onClick=${onStop}>Stop</button></div>`;
}

function Printout({ file, isStale }) {
  const zoomed = file.pages.find((page) => page.url === store.route.zoom);
  return html`
    <section class="printout" aria-busy=${String(isStale)}>
      <div class="row">
        <div><h3>${file.name} <small>${file.holds}</small></h3><p class="aside">${file.plain_advice}</p></div>
        <${Button} class="primary" off=${isStale || !store.online} job=${() => download(file)}>Download ${file.name}<//>
      </div>
      ${file.url.endsWith(".png") && html`<img key=${store.contacts} class="showcase" src=${file.url} alt=${file.name} />`}
      <div class="pages">${file.pages.map((page, index) => html`
        <button type="button" class="sheet" onClick=${() => openLayer("zoom", page.url)}>
          <${Picture} loading="lazy" of=${page} alt="${file.name}, page ${index + 1}" /><span>Page ${index + 1}</span></button>`)}</div>
      ${zoomed && html`<${Dialog} name="zoom" class="dark" title="${file.name}, page ${file.pages.indexOf(zoomed) + 1}">
        <${Enlarged} card=${{ name: file.name, fronts: [zoomed], stories: [] }} /><//>`}
    </section>`;
}

function Findings({ of }) {
  const notes = of.filter((problem) => problem.severity === "note");
  return html`<${Problems} of=${of.filter((problem) => problem.severity !== "note")} />
    ${notes.length > 0 && html`<details class="notes"><summary>${counted(notes.length, "note")} on how it is set</summary><${Problems} of=${notes} /></details>`}`;
}

function Refusal({ problems }) {
  const beside = besideCards(store.state);
  const sound = store.state.cards.filter((card) => !beside.get(card.id).some(isError));
  const canSkip = !store.state.held && sound.length > 0 && sound.length < store.state.cards.length && !store.ticked.size;
  return html`
    <${Problems} of=${problems.slice(0, MOST_LISTED)} role="alert" />
    <div class="row">
      ${store.state.problems.some(isError) && store.online && html`<button type="button" onClick=${() => openLayer("problems", "all")}>
        ${problems.length > MOST_LISTED ? `See these and ${problems.length - MOST_LISTED} more` : "See where to mend it"}</button>`}
      ${canSkip && store.online && html`<button type="button" onClick=${() => update({ ticked: new Set(sound.map((card) => card.id)) })}>
        Print only the cards that have no error</button>`}
    </div>`;
}

// A quick printout is made at once and follows the deck. A slow one waits to be asked for.
function Order({ offer }) {
  const { state, ticked } = store;
  const [wishes, setWishes] = useState(Object.fromEntries(offer.asks.map(([key, , first]) => [key, first])));
  const request = { deck: state.deck.id, what: offer.id, cards: ticked.size ? [...ticked] : null, wishes };
  const edition = JSON.stringify([request, state.edition, state.run]);
  const [{ asked, tries }, setAsked] = useState({ tries: 0 });
  const isWanted = !offer.waits || asked === edition;
  const [answer, isBusy] = useAnswer(isWanted ? "/api/print" : null, request, [state.edition, tries]);
  const busy = useRef();
  busy.current = isBusy;
  useEffect(() => () => busy.current && stop(), []);
  const shown = isWanted && answer;
  const wasStopped = !isBusy && shown?.problems?.[0]?.code === "cancelled";
  const wish = (key, value) => setWishes({ ...wishes, [key]: value });
  return html`
    <${Panel} id="order" title=${offer.label} color="var(--wine)" aside=${html`<span>${offer.gives}</span>`}>
      ${offer.asks.length > 0 && html`<div class="row asks">${offer.asks.map(([key, label, first]) => (first === false
        ? html`<label class="tick"><input type="checkbox" checked=${wishes[key]} onChange=${() => wish(key, !wishes[key])} />${label}</label>`
        : html`<label class="field"><span>${label}</span><input value=${wishes[key]} onChange=${(event) => wish(key, event.target.value)} /></label>`))}</div>`}
      ${(!isWanted || wasStopped) && html`<button type="button" class="primary" onClick=${() => setAsked({ asked: edition, tries: tries + 1 })}>Make it</button>`}
      ${isBusy && html`<${Progress} onStop=${stop} />`}
      ${shown && !isBusy && !wasStopped && (shown.failed ? html`<${Refusal} problems=${shown.problems} />` : html`<${Findings} of=${shown.problems} />`)}
      ${shown && shown.files?.map((file) => html`<${Printout} key=${file.name} file=${file} isStale=${isBusy} />`)}
    <//>`;
}

function lacks({ needs }) {
  const { cards, systems } = store.state;
  const these = store.ticked.size ? cards.filter((card) => store.ticked.has(card.id)) : cards;
  if (!needs || (needs === "cards" && these.length)) return "";
  if (needs === "cards") return "Needs a card";
  if (!these.some((card) => card.group === "trap")) return "Needs a trap";
  return needs === "traps" || systems.includes(needs) ? "" : "Needs a trap of the card game";
}

export function Print() {
  const { state, ticked, route, forms: { offers } } = store;
  const chosen = offers.find((offer) => offer.id === route.what) ?? offers[0];
  const isUnusual = ({ control }) => control && control !== "settings" && !USUAL.includes(control);
  function choose(offer) {
    go("print", { what: offer.id }, { replace: true });
    requestAnimationFrame(() => document.getElementById("outcome").scrollIntoView({ block: "start" }));
  }
  const reset = async () => report(await change("/api/choose", { deck: state.deck.id, options: null }));
  return html`
    <div class="printing">
      <div class="offers">${[...new Set(offers.map((offer) => offer.group))].map((group) => html`
        <section aria-label=${group}><h2 class="rule">${group}</h2>
          ${offers.filter((offer) => offer.group === group).map((offer) => html`
            <${Button} class="offer" aria-pressed=${String(offer === chosen)} off=${Boolean(lacks(offer))} job=${() => choose(offer)}>
              <${Glyph} of=${offer.glyph} /><span><b>${offer.label}</b><small>${lacks(offer) || offer.gives}</small></span><//>`)}
        </section>`)}</div>
      <div id="outcome" class="stack">
        ${ticked.size > 0 && chosen.needs && html`<p class="notice">
          <span>Only the ${counted(ticked.size, "card")} that you <a href=${link("cards")}>ticked</a>.</span>
          <button type="button" onClick=${() => update({ ticked: new Set() })}>Print the whole deck</button></p>`}
        <section class="panel" aria-label="Print options">
          <${Options} names=${USUAL} />
          <details open=${state.problems.some(isUnusual) || undefined}><summary>More print options</summary><${Options} except=${USUAL} />
            <p class="aside">${whereKept()} ${state.options_changed && html`<${Button} class="link" job=${reset}>Go back to the deck’s own<//>`}</p>
          </details>
        </section>
        ${lacks(chosen) ? html`<p class="empty">${lacks(chosen)}.</p>` : html`<${Order} key=${chosen.id} offer=${chosen} />`}
      </div>
    </div>`;
}
