// One entry's form, beside its card as it will print.

import { ask, change, report, sayDone, useAnswer } from "../api.js";
import { asSent, begin, discard, draftAt, edit, forget, isChanged } from "../drafts.js";
import { editing, Form, Remarks } from "../form/form.js";
import { Odds } from "../form/odds.js";
import { Button, CopyOffer, DropZone, Panel, Picture, sides } from "../parts.js";
import { isError, Problems } from "../problems.js";
import { go, link, say, showCard, store, update } from "../store.js";
import { html, useLayoutEffect, useRef, useState } from "../vendor/htm-preact.js";
import { capital, classes, counted } from "../words.js";
import { arrange } from "./cards.js";

const USUAL_DIFFICULTY = "20";

export function Proof({ trial, name, isBusy }) {
  const last = useRef([]);
  const now = (trial?.cards ?? []).flatMap(sides);
  if (now.length) last.current = now;
  const isOld = trial && !now.length && last.current.length > 0;
  return html`
    <div class=${classes("proof", isOld && "old", last.current[0]?.[1].width > 140 && "paper")} aria-busy=${String(Boolean(isBusy))}>
      ${last.current.map(([label, picture]) => html`<${Picture} of=${picture} alt="${name}: ${label}" />`)}
      ${!last.current.length && html`<span class="blank">Front</span><span class="blank">Back</span>`}
    </div>
    ${isOld && html`<p class="aside">This is the last picture that could be drawn.</p>`}
    ${trial?.more_cards > 0 && html`<p class="aside">It makes ${counted(trial.more_cards, "more card")}.</p>`}`;
}

function Starters({ draftKey, draft }) {
  const { kinds } = store.state.card_game;
  const [type, setType] = useState("");
  const fill = (label, path, wish) => async () => {
    const answer = await ask(path, wish);
    if (report(answer)) edit(draftKey, answer.values, label);
  };
  const wish = { difficulty: draft.values.difficulty?.trim() || USUAL_DIFFICULTY, type: type || null };
  return html`<div class="row">
    ${!draft.at && html`<${Button} job=${fill("fill in the example", "/api/entry/example", { kind: draft.kind, game: draft.values.game ?? "" })}>Show an example<//>`}
    ${draft.kind === "card-game/traps" && html`
      <select aria-label="Type of the random trap" value=${type} onChange=${(event) => setType(event.target.value)}>
        <option value="">Any Type</option>${kinds.map(({ name }) => html`<option value=${name}>${capital(name)}</option>`)}</select>
      <${Button} repeats class="gold" job=${fill("Random trap", "/api/entry/random", wish)}>Random trap<//>`}
  </div>`;
}

function verdictOn(trial, errors, isFresh) {
  if (!trial || trial.failed) return ["", ""];
  if (isFresh) return ["", "Fill it in. The card follows your typing."];
  if (errors.length) return ["bad", `${counted(errors.length, "thing")} to mend`];
  const warnings = trial.problems.filter((problem) => problem.severity === "warning").length;
  return ["good", warnings ? `Ready, with ${counted(warnings, "warning")}` : "Ready to print"];
}

function toFirstError() {
  requestAnimationFrame(() => {
    const problem = document.querySelector(".workbench .problem.error");
    problem?.scrollIntoView({ block: "center" });
    problem?.closest(".field, .panel")?.querySelector("input, select, textarea")?.focus({ preventScroll: true });
  });
}

function Bench({ draftKey, card }) {
  const { state, forms } = store;
  const draft = draftAt(draftKey);
  const fields = forms.fields[draft.kind];
  const sent = asSent(draft);
  const [refused, setRefused] = useState(null); // the last try at saving
  const resumed = useRef(isChanged(draft) && draft.values);
  const [latest, isBusy] = useAnswer("/api/entry/try", { draft: sent }, [state.edition]);
  const trial = refused?.values === draft.values && refused.edition === state.edition && !refused.answer.unreachable ? refused.answer : latest;
  const all = trial && !trial.failed ? trial.problems : [];
  // A new entry is not scolded for the boxes that the GM has not come to yet.
  const isPatient = !draft.at && !refused;
  const form = editing(draftKey, all.filter((problem) => !(isPatient && problem.is_missing)), null, trial?.facts);
  const errors = all.filter(isError);
  const isFresh = isPatient && errors.length > 0 && errors.every((problem) => problem.is_missing);
  const [mood, verdict] = verdictOn(trial, errors, isFresh);
  const clashes = trial?.changed_elsewhere ?? [];
  const isGone = trial?.failed && trial.problems[0].code === "gone";
  useLayoutEffect(() => {
    update({ editing: draftKey });
    if (!draft.at) document.querySelector(".workbench input.name")?.focus({ preventScroll: true });
    return () => update({ editing: null });
  }, []);

  async function save(instead = {}) {
    const answer = await change("/api/entry/try", { draft: { ...sent, anyway: clashes.length > 0, ...instead }, save: true });
    if (!answer.saved) {
      setRefused({ answer, values: draft.values, edition: store.state.edition });
      return answer.failed ? report(answer) : toFirstError();
    }
    showCard(answer.card);
    forget(draftKey);
    return isChanged(draft) && sayDone(`“${draft.values.name.trim()}” is saved.`);
  }
  function leave() {
    showCard(card);
    discard(draftKey);
  }
  async function remove() {
    if (await arrange("delete", [card])) go("cards");
  }
  function onKeyDown(event) {
    if (!(event.ctrlKey || event.metaKey) || !["s", "Enter"].includes(event.key)) return;
    event.preventDefault();
    document.getElementById("save").click();
  }
  const kind = forms.kinds.find((each) => each.kind === draft.kind) ?? forms.kinds.find((each) => each.kind.endsWith(`/${draft.kind.split("/")[1]}`));
  const art = fields.find((field) => field.key === "image");
  const onFiles = (files) => (art ? form.attach([art.key], art, files) : say({ text: "This has no place for a picture." }));
  const thumbnails = (trial?.cards ?? []).flatMap(sides).slice(0, 2);
  return html`
    <${DropZone} class="workbench" onFiles=${onFiles} onKeyDown=${onKeyDown}>
      <form class="stack" onSubmit=${(event) => event.preventDefault()} autocomplete="off" novalidate>
        ${!draft.at && draft.values === resumed.current && html`<p class="notice"><span>This is one that you had not finished.</span>
          <${Button} job=${() => edit(draftKey, {}, "empty the form")}>Start a blank one<//></p>`}
        ${clashes.length > 0 && html`<p class="notice" role="alert"><span>This was changed in another program while you were at work on it:
          ${" "}${clashes.join(", ")}. The card shows both sets of changes. Where you both changed the same thing, it shows yours.</span></p>`}
        ${trial?.failed && !trial.unreachable && html`<${Problems} of=${trial.problems} role="alert" />`}
        <${Form} fields=${fields} form=${form} title=${draft.at ? kind.label : `New ${kind.noun}`} tools=${html`<${Starters} ...${{ draftKey, draft }} />`} />
      </form>
      <div class="results">
        <${Proof} trial=${trial} name=${draft.values.name || "The card"} isBusy=${isBusy} />
        ${trial?.cards?.length > 0 && trial.is_whole === false && html`<p class="aside">Until it is complete, the card has stand-ins for what is missing.</p>`}
        <div class="keep" role="group" aria-label="Keep it">
          <button type="button" class="thumbnails" aria-label="Go to the card" onClick=${() => document.querySelector(".proof").scrollIntoView({ block: "start" })}>
            ${thumbnails.map(([, picture]) => html`<${Picture} of=${picture} alt="" />`)}</button>
          <p id="verdict" class=${mood} role="status">${mood === "bad"
            ? html`<button type="button" class="link" onClick=${() => { setRefused(refused ?? {}); toFirstError(); }}>${verdict}</button>` : verdict}</p>
          ${isGone ? html`<${Button} id="save" class="primary" job=${() => save({ at: null, base: {} })}>Keep it as a new one<//>`
            : html`<${Button} id="save" class="primary" job=${() => save()}>${!draft.at ? "Add to the deck" : clashes.length ? "Save both" : "Save"}<//>`}
          <${Button} job=${leave}>${isChanged(draft) ? "Discard" : "Close"}<//>
          ${card && !isGone && html`<${Button} class="delete" job=${remove}>Delete<//>`}
        </div>
        <${Remarks} form=${form} of=${form.elsewhere(fields)} />
        ${trial?.others?.length > 0 && html`<p class="aside">Saving this would cause trouble elsewhere in the deck:</p><${Problems} of=${trial.others} />`}
        ${trial?.facts && trial.is_whole && html`<${Odds} facts=${trial.facts} tables=${trial.odds} />`}
        ${trial?.yaml && html`<details class="as-text"><summary>As text, to share with another GM</summary><pre class="scrolls" tabindex="0">${trial.yaml}</pre></details>`}
      </div>
    <//>`;
}

// The address names a card to change, a kind of entry to add, or a draft to carry on with.
export function Editor() {
  const { state, route, forms } = store;
  const deck = state.deck.id;
  const held = useRef({});
  const asked = [route.card, route.kind, route.draft].join("\n");
  if (held.current.asked !== asked) held.current = { asked, key: route.draft };
  const card = (state.cards.find((each) => each.id === route.card) ?? state.cards.find((each) => each.was === route.card))?.id ?? route.card;
  // Until something is typed, the form follows the file.
  const follows = card && !isChanged(draftAt(held.current.key));
  const [opened, isOpening] = useAnswer(follows ? "/api/entry/open" : null, { deck, card }, [state.edition]);
  if (follows && opened && !opened.failed && !isOpening) held.current.key = begin({ ...opened, deck });
  if (Object.hasOwn(forms.fields, route.kind)) held.current.key = begin({ deck, kind: route.kind, at: null, base: {}, values: {} });
  const { key } = held.current;
  if (draftAt(key)?.deck === deck) return html`<${Bench} key=${key} draftKey=${key} card=${card} />`;
  return !isOpening && html`
    <div class="stack narrow"><${CopyOffer} always=${opened?.problems?.[0].code === "not-editable"} />
      <${Panel} title="Nothing to edit here"><${Problems} of=${opened?.problems} /><a href=${link("cards")}>Back to the cards</a><//></div>`;
}
