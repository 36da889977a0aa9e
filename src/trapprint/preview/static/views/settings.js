// The deck's own title, look, language and the rest. Each change is saved as it is made.

import { ask, change, useAnswer } from "../api.js";
import { asSent, begin, draftAt, isChanged, keyOf, rebase } from "../drafts.js";
import { editing, Form } from "../form/form.js";
import { Options, useOption, whereKept } from "../options.js";
import { CopyOffer, Panel, Picture } from "../parts.js";
import { Problems } from "../problems.js";
import { store } from "../store.js";
import { html, useEffect, useRef, useState } from "../vendor/htm-preact.js";
import { sentence } from "../words.js";
import { Proof } from "./editor.js";

function Themes() {
  const { state } = store;
  const control = state.controls.find(({ name }) => name === "theme");
  const { shown, choose, problems } = useOption(control);
  const [samples, setSamples] = useState({});
  useEffect(() => {
    let isShown = true;
    (async () => { // one at a time, so that a change need not wait for them all
      for (const theme of Object.keys(control.choices)) {
        const sample = isShown && await ask("/api/theme", { theme });
        if (isShown) setSamples((known) => ({ ...known, [theme]: sample }));
      }
    })();
    return () => { isShown = false; };
  }, [state.cards[0]?.id, store.contacts]);
  return html`
    <div class="themes" role="radiogroup" aria-label="Theme">${Object.entries(control.choices).map(([name, label]) => html`
      <label><input type="radio" name="theme" checked=${name === shown} onChange=${() => choose(name)} aria-label=${label} />
        ${samples[name]?.picture ? html`<${Picture} of=${samples[name].picture} alt="" />` : html`<span class="blank"></span>`}
        <b>${label}</b><small>${sentence(samples[name]?.about ?? "")}</small></label>`)}</div>
    <${Problems} of=${problems} role="alert" />`;
}

export function Settings() {
  const { state, forms } = store;
  const deck = state.deck.id;
  const isOwn = !state.target.refusal;
  const key = keyOf({ deck, kind: "deck" });
  const [opened, isOpening] = useAnswer(isOwn ? "/api/entry/open" : null, { deck, card: null }, [state.edition]);
  const [refusal, setRefusal] = useState(null);
  const [begun, setBegun] = useState(null);
  const saving = useRef(Promise.resolve());
  useEffect(() => { if (opened && !isOpening) setBegun({ key: !opened.failed && begin({ ...opened, deck }) }); }, [opened]);
  const draft = isOwn && begun?.key === key && draftAt(key);
  const [trial] = useAnswer(draft ? "/api/entry/try" : null, draft && { draft: asSent(draft) }, [state.edition]);
  function save() {
    saving.current = saving.current.then(async () => {
      const now = draftAt(key);
      if (!isChanged(now)) return;
      const answer = await change("/api/entry/try", { draft: { ...asSent(now), anyway: true }, save: true });
      setRefusal(answer.failed ? answer.problems : null);
      if (answer.saved) rebase(key, now.values);
    });
  }
  useEffect(save, [store.contacts]); // what was typed while the server was away
  const look = html`<${Panel} title="Theme and language" aside=${html`<span>${whereKept()}</span>`}><${Themes} /><${Options} names=${["language", "card", "trap_cards"]} /><//>`;
  if (!draft) return html`<div class="stack narrow"><${CopyOffer} /><${Problems} of=${!isOpening && opened?.problems} />${(!isOwn || opened?.failed) && look}</div>`;
  const form = editing(key, trial?.failed ? [] : trial?.problems ?? [], save);
  return html`
    <div class="workbench">
      <form class="stack" onChange=${save} onSubmit=${(event) => event.preventDefault()} autocomplete="off" novalidate>
        <${Form} fields=${forms.fields.deck} form=${form} title="The deck" afterFirst=${look} />
      </form>
      <div class="results">
        <${Proof} trial=${trial} name="The first card" />
        <p class="aside" role="status">${isChanged(draft) ? "Saved when you leave the box, unless it has an error." : "All is saved."}</p>
        <${Problems} of=${refusal ?? (trial?.failed ? trial.problems : form.elsewhere(forms.fields.deck))} role="alert" />
      </div>
    </div>`;
}
