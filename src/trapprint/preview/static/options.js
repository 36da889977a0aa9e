// The print options. A control shows what the server has, so a choice that was not taken goes back.

import { change } from "./api.js";
import { Problems } from "./problems.js";
import { store } from "./store.js";
import { html, useEffect, useState } from "./vendor/htm-preact.js";

const OTHER = "other…";

// Gives the value to show, a way to choose another, and what there is to say about it.
export function useOption({ name, value }) {
  const [typed, setTyped] = useState(null);
  const [refused, setRefused] = useState([]);
  useEffect(() => {
    setTyped(null);
    setRefused([]);
  }, [value, store.contacts]);
  async function choose(chosen, isTyped) {
    setTyped(chosen);
    const answer = await change("/api/choose", { deck: store.state.deck.id, options: { [name]: chosen } });
    if (!answer.failed || answer.unreachable || !isTyped) setTyped(null);
    setRefused(answer.failed ? answer.problems : []);
  }
  const flagged = store.state.flags.includes(name) ? [{ severity: "note", says: "this was chosen when trapprint was started" }] : [];
  const own = store.state.problems.filter((problem) => problem.control === name);
  return { shown: typed ?? value, setTyped, choose, problems: [...refused, ...own, ...flagged], isRefused: refused.length > 0 };
}

export function Option({ control }) {
  const { name, label, help, choices, other } = control;
  const { shown, setTyped, choose, problems, isRefused } = useOption(control);
  const [wantsOther, setWantsOther] = useState(false);
  const id = `option-${name}`;
  const hasMenu = Object.keys(choices).length > 0;
  const isOther = hasMenu && (wantsOther || !(shown in choices));
  const box = (attributes) => html`<input aria-invalid=${isRefused ? "true" : null} ...${attributes}
    onInput=${(event) => setTyped(event.target.value)} onChange=${(event) => choose(event.target.value, true)} />`;
  function pick({ target: { value } }) {
    setWantsOther(value === OTHER);
    if (value !== OTHER) choose(value);
  }
  if (typeof shown === "boolean") {
    return html`<div class="field"><label class="tick lone">
      <input type="checkbox" checked=${shown} onChange=${(event) => choose(event.target.checked)} />${label}</label>
      <${Problems} of=${problems} /></div>`;
  }
  return html`
    <div class="field">
      <label for=${id}>${label}</label>
      ${hasMenu ? html`
        <select id=${id} value=${isOther ? OTHER : shown} onChange=${pick}>
          ${Object.entries(choices).map(([value, words]) => html`<option value=${value}>${words}</option>`)}
          ${(other || isOther) && html`<option value=${OTHER}>Other…</option>`}
        </select>` : box({ id, value: shown })}
      ${isOther && box({ value: shown, placeholder: other, "aria-label": `${label}, such as ${other}` })}
      <${Problems} of=${problems} role="alert" />
      <small>${isOther ? `Such as ${other}.` : help}</small>
    </div>`;
}

export function Options({ names, except = [] }) {
  const controls = store.state.controls.filter(({ name }) => (names ? names.includes(name) : !except.includes(name)));
  return html`<div class="fields options">${controls.map((control) => html`<${Option} key=${control.name} control=${control} />`)}</div>`;
}

export const whereKept = () => (store.state.target.refusal ? "They are remembered for this deck." : "They are saved in the deck.");
