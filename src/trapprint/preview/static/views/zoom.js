// One card, enlarged, with all that can be done to it.

import { ask, download, report } from "../api.js";
import { downloadCards } from "../masthead.js";
import { Button, Dialog, Picture, sides } from "../parts.js";
import { Problems } from "../problems.js";
import { closeLayer, go, openLayer, store } from "../store.js";
import { html, useLayoutEffect, useRef } from "../vendor/htm-preact.js";
import { classes } from "../words.js";
import { arrange, canEdit } from "./cards.js";

export function Enlarged({ card, isOld, caption }) {
  return html`<div class=${classes("enlarged", card.fronts.some((picture) => picture.width > 140) && "paper", isOld && "old")}>
    ${sides(card).map(([label, picture]) => html`
      <figure><${Picture} of=${picture} alt="${card.name}: ${label}" /><figcaption>${caption?.(label, picture)}</figcaption></figure>`)}
  </div>`;
}

function Tools({ card }) {
  const kin = store.state.cards.filter((each) => each.group === card.group);
  const at = kin.indexOf(card);
  const isOther = (each) => each.entry !== card.entry;
  const move = (label, to) => html`<${Button} repeats off=${!to} job=${() => arrange("move", [card.id, to.id])}>${label}<//>`;
  const andClose = (action) => async () => (await arrange(action, [card.id])) && closeLayer("zoom");
  return html`
    ${canEdit() && html`
      <${Button} job=${() => go("edit", { card: card.id }, { replace: true })}>Edit<//>
      <${Button} job=${andClose("duplicate")}>Duplicate<//>
      ${move("Move earlier", kin.slice(0, at).findLast(isOther))}${move("Move later", kin.slice(at).find(isOther))}
      <${Button} job=${andClose("delete")}>Delete<//>`}
    <${Button} job=${() => downloadCards([card.id])}>PDF of this card<//>`;
}

export function Zoom({ found, beside }) {
  const { state, route: { zoom: id }, toast } = store;
  const card = state.cards.find((each) => each.id === id) ?? state.cards.find((each) => each.was === id);
  const name = useRef("");
  const earlier = useRef(toast);
  name.current = card?.name ?? name.current;
  useLayoutEffect(() => { if (card && card.id !== id) openLayer("zoom", card.id); }, [card?.id]);
  const isOld = state.held || card?.state === "broken";
  const savePng = (picture) => async () => {
    const answer = await ask("/api/print/png", { card: card.id, picture: picture.url });
    if (report(answer)) download(answer);
  };
  const caption = (label, picture) => !isOld && html`<${Button} class="link" job=${savePng(picture)}>Save the ${label.toLowerCase()} as a PNG picture<//>`;
  function leaf(event) {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const next = by && !event.altKey && found[found.indexOf(card) + by];
    if (next) openLayer("zoom", next.id);
  }
  const news = toast !== earlier.current && toast; // the page's own line is hidden behind a dialog
  return html`
    <${Dialog} name="zoom" class="dark" title=${name.current || "No such card"} tools=${card && html`<${Tools} card=${card} />`} onKeyDown=${leaf}>
      <div role="status">
        ${!card && html`<p class="banner">This card is no longer in the deck.</p>`}
        ${card && isOld && html`<p class="banner">${state.held ? "The deck’s file" : "This card"} has a mistake now.
          ${card.fronts.length > 0 && " This is its last good picture."}</p>`}
        ${news?.text && html`<p class="news">${news.text}</p>`}
        <${Problems} of=${news?.problems} />
      </div>
      ${card && html`<${Problems} of=${state.held ? state.problems : beside.get(card.id)} lines="folded" />
        <${Enlarged} ...${{ card, isOld, caption }} />`}
    <//>`;
}
