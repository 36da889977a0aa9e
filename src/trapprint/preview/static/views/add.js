// The ways to get a trap: write one, bring some in, have some invented, or convert the deck's own.

import { ask } from "../api.js";
import { stored } from "../drafts.js";
import { Button, CopyOffer, DropZone, FileButton, Glyph, Panel } from "../parts.js";
import { Problems } from "../problems.js";
import { go, link, store } from "../store.js";
import { html, useState } from "../vendor/htm-preact.js";
import { capital } from "../words.js";
import { read, ReadAs, receive } from "./brought.js";
import { Unfinished } from "./cards.js";
import { startDeck } from "./decks.js";

function Write() {
  const { state: { deck, target, system, systems }, forms: { kinds } } = store;
  const needsDeck = !deck || target.refusal;
  const isOurs = ({ kind }) => kind.endsWith("/traps") && [system, ...systems].includes(kind.split("/")[0]);
  const usual = kinds.filter((each) => each.is_usual).sort((a, b) => isOurs(b) - isOurs(a));
  const write = (kind) => async () => (!needsDeck || await startDeck("", { system: kind.split("/")[0] })) && go("edit", { kind });
  return html`
    <section aria-label="Write one"><h2 class="rule">Write one</h2>
      ${needsDeck && html`<p class="aside">It goes into a new deck of your own.</p>`}
      <div class="choices">${usual.map((each) => html`
        <${Button} class="choice" job=${write(each.kind)} style=${{ "--own": each.color }}>
          <${Glyph} of=${each.glyph} /><b>${each.label}</b><small>${each.about}</small><//>`)}</div>
      <div class="row chips"><span class="aside">Or a card for the card game’s own piles:</span>
        ${kinds.filter((each) => !each.is_usual).map((each) => html`<${Button} job=${write(each.kind)}>${each.label}<//>`)}</div>
    </section>`;
}

// Gives a job that shows a batch of traps, and the problems if there was none.
function useBringing() {
  const [problems, setProblems] = useState([]);
  const [isBusy, setBusy] = useState(false);
  async function bring(asking, source) {
    setBusy(true);
    const answer = await asking;
    setBusy(false);
    setProblems(answer.failed ? [...answer.problems, ...answer.warnings ?? []] : []);
    if (!answer.failed) receive(answer, source);
    return !answer.failed;
  }
  return [bring, html`${isBusy && html`<progress aria-label="Reading"></progress>`}<${Problems} of=${problems} role="alert" />`];
}

function Bring() {
  const [text, setText] = useState(stored("pasted") ?? "");
  const [bring, outcome] = useBringing();
  const [unread, setUnread] = useState(null);
  const take = async (source) => (await bring(read(source), source)) || setUnread(source);
  const onFiles = (files) => take({ files });
  return html`
    <${Panel} title="Bring traps in" class="bring">
      <${DropZone} class="zone" onFiles=${onFiles}>
        <label class="unseen" for="pasted">Traps to bring in</label>
        <textarea id="pasted" rows="8" placeholder="Paste traps from a book, a web page or your notes. Or drop files or a folder here."
          value=${text} onInput=${(event) => { setText(event.target.value); setUnread(null); stored("pasted", event.target.value); }}></textarea>
      <//>
      <div class="row">
        <${Button} class="primary" off=${!text.trim()} job=${() => take({ files: [new File([text], "pasted traps")], wasPasted: true })}>Read what I pasted<//>
        <${FileButton} multiple onFiles=${onFiles}>Choose files…<//>
        <span class="aside">Up to ${store.forms.upload_mb} MB at a time. You see the cards before anything is saved.</span>
      </div>
      ${outcome}
      ${unread && html`<${ReadAs} source=${unread} onChoose=${take} />`}
    <//>`;
}

// A few boxes and a button. Each box is [key, label, first value, choices].
function Wish({ title, about, path, boxes, verb }) {
  const [values, setValues] = useState(Object.fromEntries(boxes.map(([key, , first]) => [key, first])));
  const [bring, outcome] = useBringing();
  return html`
    <${Panel} title=${title}>
      <p class="aside">${about}</p>
      <div class="fields">${boxes.map(([key, label, , choices]) => {
        const own = { id: `wish-${key}`, value: values[key], onInput: (event) => setValues({ ...values, [key]: event.target.value }) };
        return html`<div class="field"><label for=${own.id}>${label}</label>${Array.isArray(choices)
          ? html`<select ...${own}>${choices.map(([value, words]) => html`<option value=${value}>${words}</option>`)}</select>`
          : html`<input inputmode="numeric" placeholder=${choices} ...${own} />`}</div>`;
      })}</div>
      ${outcome}
      <${Button} job=${() => bring(ask(path, values))}>${verb}<//>
    <//>`;
}

export function Add() {
  const { state, batch, forms: { conversions } } = store;
  const game = state.card_game;
  const grades = Object.entries(game.grades).map(([number, grade]) => [number, `${number}, ${grade}`]);
  const types = [["", "Any"], ...game.kinds.map(({ name }) => [name, capital(name)])];
  return html`
    <div class="stack">
      <${CopyOffer} /><${Unfinished} />
      ${batch && html`<p class="notice"><span>Waiting to be kept: ${batch.holds}.</span><a class="button primary" href=${link("brought")}>See them</a></p>`}
      <${Write} />
      <div class="ways">
        <${Bring} />
        <${Wish} title="Invent some" about="New traps for the card game, each with its story." path="/api/bring/invent" verb="Invent traps"
          boxes=${[["difficulty", "Difficulty", grades[Math.floor((grades.length - 1) / 3)][0], grades], ["type", "Type", "", types], ["count", "How many", "6"]]} />
        ${state.cards.some((card) => card.group === "trap") && html`
          <${Wish} title="Convert this deck" about="Its traps for another game or level. This deck stays as it is." path="/api/bring/convert"
            verb="Convert the traps" boxes=${[["to", "To", conversions[0][0], conversions], ["level", "Party’s level", "", "each its own"]]} />`}
      </div>
    </div>`;
}
