// The deck's cards: to search, tick, enlarge and put in order.

import { change, report, sayDone } from "../api.js";
import { discard, keyOf, unfinished } from "../drafts.js";
import { Button, CopyOffer, Picture, sides } from "../parts.js";
import { isError, Problems, wayTo } from "../problems.js";
import { search } from "../search.js";
import { go, link, openLayer, store, update } from "../store.js";
import { html, useLayoutEffect, useRef, useState } from "../vendor/htm-preact.js";
import { capital, classes, counted } from "../words.js";
import { Zoom } from "./zoom.js";

const BLANK = { card: 63 / 88, page: 210 / 297 };
const MOST_LISTED = 8; // of the errors that also stand beside their cards
const DRAGGED = "application/x-trapprint-card";

export const printed = (card) => card.copies * Math.max(1, card.fronts.length);
export const canEdit = () => !store.state.target.refusal && !store.state.held;

export async function arrange(action, cards) {
  const isDone = report(await change("/api/entry/arrange", { deck: store.state.deck.id, action, cards }));
  if (isDone) sayDone(`Done: ${store.state.undo}.`);
  return isDone;
}

export function besideCards({ cards, problems }) {
  const beside = new Map(cards.map((card) => [card.id, []]));
  for (const problem of problems) for (const id of problem.cards) beside.get(id)?.push(problem);
  return beside;
}

export function toggled(set, id) {
  const next = new Set(set);
  if (!next.delete(id)) next.add(id);
  return next;
}

// Each front has its back tucked behind it.
export function Tile({ card, isOld, isTicked, onTick, onOpen, tools, children, ...rest }) {
  const { name, fronts, stories, back, copies } = card;
  const remarks = [card.group, copies > 1 && `${copies} copies`, isOld && fronts.length > 0 && "last good picture"];
  const across = { "--faces": String(Math.max(1, fronts.length)), "--backs": String(sides(card).length - fronts.length) };
  return html`
    <li class=${classes("tile", card.state, card.is_card ? "card" : "page", isTicked && "ticked")} data-name=${name} data-id=${card.id} style=${across} ...${rest}>
      <button type="button" class="faces" aria-label="Enlarge ${name}" onClick=${onOpen}>
        ${fronts.map((front, index) => {
          const behind = stories[index] ?? (index === fronts.length - 1 && back);
          const alt = index ? `${name}, part ${index + 1}` : name;
          return html`<span class="pair"><${Picture} class="front" loading="lazy" of=${front} alt=${alt} />
            ${behind && html`<${Picture} class="back" loading="lazy" of=${behind} alt="Back of ${alt}" />`}</span>`;
        })}
        ${!fronts.length && html`<span class="blank" style=${{ "--shape": String(card.is_card ? BLANK.card : BLANK.page) }}>
          ${card.state === "broken" ? "No picture until this is mended" : name}</span>`}
      </button>
      <div class="caption">
        <label><input type="checkbox" checked=${isTicked} onChange=${onTick} aria-label="Tick ${name}" />
          <span><b>${name}</b> ${remarks.filter(Boolean).join(" · ")}</span></label>
        ${tools}
      </div>
      ${children}
    </li>`;
}

function dragging(id) {
  const mark = (isOver) => (event) => {
    if (!event.dataTransfer.types.includes(DRAGGED)) return false;
    event.preventDefault();
    event.currentTarget.toggleAttribute("data-over", isOver);
    return true;
  };
  return {
    draggable: true,
    onDragStart: (event) => event.dataTransfer.setData(DRAGGED, id),
    onDragOver: mark(true),
    onDragLeave: mark(false),
    onDrop: (event) => mark(false)(event) && event.dataTransfer.getData(DRAGGED) !== id && arrange("move", [event.dataTransfer.getData(DRAGGED), id]),
  };
}

function DeckProblems({ state: { problems, held } }) {
  const general = problems.filter((problem) => !problem.cards.length && problem.severity !== "note");
  const all = [...general.filter(isError), ...problems.filter((problem) => problem.cards.length && isError(problem)), ...general.filter((each) => !isError(each))];
  return html`
    <section id="deck-problems" aria-label="Problems" aria-live="polite">
      ${held && html`<p class="banner">The deck’s file has a mistake. These are its last good pictures.</p>`}
      <${Problems} of=${all.slice(0, MOST_LISTED)} lines="folded" action=${wayTo} />
      ${all.length > MOST_LISTED && html`<p><button type="button" class="link" onClick=${() => openLayer("problems", "all")}>
        and ${all.length - MOST_LISTED} more</button></p>`}
    </section>`;
}

export const Unfinished = () => unfinished().map((draft) => html`
  <p class="notice"><span>You have not saved ${draft.at ? `your changes to “${draft.at.name}”` : `“${draft.values.name || "Unnamed"}”`}.</span>
    <a class="button primary" href=${link("edit", { draft: keyOf(draft) })}>Carry on</a>
    <${Button} job=${() => discard(keyOf(draft))}>Discard<//></p>`);

function Finder({ found, showsBacks, setShowsBacks }) {
  const { state: { cards }, query, group, ticked } = store;
  const counts = new Map([[null, 0]]);
  for (const card of cards) for (const name of [null, card.group]) counts.set(name, (counts.get(name) ?? 0) + printed(card));
  const ids = found.map((card) => card.id);
  const printThese = () => {
    update({ ticked: new Set(ids) });
    go("print");
  };
  return html`
    <div class="row toolbar">
      <input id="search" type="search" placeholder="Search names and text" aria-label="Search" aria-keyshortcuts="/"
        value=${query} onInput=${(event) => update({ query: event.target.value })} />
      <div class="row chips" role="group" aria-label="Group">${counts.size > 2 && [...counts].map(([name, count]) => html`
        <button type="button" aria-pressed=${String(name === group)} onClick=${() => update({ group: name })}>
          ${name === null ? "All" : `${capital(name || "other")}s`} <small>${count}</small></button>`)}</div>
      <label class="tick"><input type="checkbox" checked=${showsBacks} onChange=${() => setShowsBacks(!showsBacks)} /> Backs beside fronts</label>
      ${found.length > 0 && found.length < cards.length && html`<div class="row">
        <button type="button" onClick=${() => update({ ticked: new Set([...ticked, ...ids]) })}>Tick ${found.length === 1 ? "it" : `these ${found.length}`}</button>
        <button type="button" onClick=${printThese}>Print ${found.length === 1 ? "it" : `these ${found.length}`}</button></div>`}
    </div>`;
}

// When a save puts a problem above the cards, the first card in sight stays where it was.
function useKeptPlace({ version, cards }) {
  const last = useRef({});
  const order = cards.map((card) => card.id).join("\n");
  const isNews = version !== last.current.version && order === last.current.order && window.scrollY > 0;
  const anchor = isNews && [...document.querySelectorAll(".tile")].find((tile) => tile.getBoundingClientRect().bottom > 0);
  const top = anchor && anchor.getBoundingClientRect().top;
  last.current = { version, order };
  useLayoutEffect(() => { if (anchor) window.scrollBy(0, anchor.getBoundingClientRect().top - top); });
}

export function Cards() {
  const { state, query, ticked, reveal } = store;
  const [showsBacks, setShowsBacks] = useState(false);
  const group = state.cards.some((card) => card.group === store.group) ? store.group : null;
  const found = search(state.cards.filter((card) => group === null || card.group === group), query);
  const beside = besideCards(state);
  useKeptPlace(state);
  const editLink = (card, words) => html`<a href=${link("edit", { card: card.id })} aria-label="Edit ${card.name}">${words}</a>`;
  useLayoutEffect(() => {
    if (!reveal) return;
    const button = document.querySelector(`.tile[data-id="${CSS.escape(reveal)}"] .faces`);
    if (!button && (query || group)) return update({ query: "", group: null });
    button?.scrollIntoView({ block: "center" });
    button?.focus({ preventScroll: true });
    queueMicrotask(() => update({ reveal: null }));
  });
  return html`
    <${CopyOffer} /><${Unfinished} />
    ${state.cards.length > 0 && html`<${Finder} ...${{ found, showsBacks, setShowsBacks }} />`}
    <${DeckProblems} state=${state} />
    <ul class=${classes("cards", showsBacks && "with-backs")}>
      ${found.map((card) => html`
        <${Tile} key=${card.id} card=${card} isOld=${state.held || card.state === "broken"} isTicked=${ticked.has(card.id)}
          onTick=${() => update({ ticked: toggled(ticked, card.id) })} onOpen=${() => openLayer("zoom", card.id)}
          tools=${canEdit() && editLink(card, "Edit")} ...${canEdit() && !query ? dragging(card.id) : {}}>
          <${Problems} of=${beside.get(card.id).filter((problem) => problem.severity !== "note")} lines="folded" />
        <//>`)}
      ${canEdit() && !query && html`<li key="add" class="tile add"><a class="blank" href=${link("add")}><span aria-hidden="true">+</span>Add a trap or a card</a></li>`}
    </ul>
    ${!found.length && (query || !canEdit()) && html`<p class="empty">${query ? "No card matches." : "There are no cards to show."}</p>`}
    ${canEdit() && state.unprinted.length > 0 && html`<p class="aside unprinted">With no copies, and so not printed:
      ${state.unprinted.map((card) => editLink(card, card.name))}</p>`}
    ${ticked.size > 0 && html`
      <div class="bar" role="group" aria-label="Ticked cards"><b>${counted(ticked.size, "card")} ticked</b>
        <a class="button gold" href=${link("print")}>Print these</a>
        ${canEdit() && html`<${Button} job=${() => arrange("delete", [...ticked])}>Delete<//>`}
        <button type="button" onClick=${() => update({ ticked: new Set() })}>Untick all</button></div>`}
    ${store.route.zoom && html`<${Zoom} found=${found} beside=${beside} />`}`;
}
