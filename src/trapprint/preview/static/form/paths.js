// The card game's own controls: a Type's kind, and its five slots.

import { Glyph } from "../parts.js";
import { isError } from "../problems.js";
import { store } from "../store.js";
import { html } from "../vendor/htm-preact.js";
import { capital, classes } from "../words.js";
import { Remarks } from "./form.js";

const KEYS = ["paths", "modifiers", "ways"];

export const kindOf = (type) => store.state.card_game.kinds.find(({ name }) => name === type.type?.toLowerCase());

export function Kinds({ form, path }) {
  const chosen = kindOf({ type: form.get(path) });
  return html`
    <div class="field">
      <div class="kinds" role="radiogroup" aria-label="Type">${store.state.card_game.kinds.map((kind) => html`
        <label style=${{ "--own": kind.color }}>
          <input type="radio" name=${path.join("-")} checked=${kind === chosen} onChange=${() => form.do(path, kind.name, "choose the Type")} />
          <${Glyph} of=${kind.glyph} />${capital(kind.name)}</label>`)}</div>
      <${Remarks} form=${form} of=${form.under(path)} />
    </div>`;
}

// Each of KEYS is a list of [Path, text]. With no `paths` the rules choose, and `dcs` says what.
export function Paths({ form, path, dcs = {} }) {
  const { slots } = store.state.card_game;
  const rowsOf = (key) => [form.get([...path, key])].find(Array.isArray);
  const isChosenForMe = !rowsOf("paths");
  const paths = rowsOf("paths") ?? Object.keys(dcs).map((name) => [name, ""]);
  const listed = (key) => (key === "paths" ? paths : rowsOf(key) ?? []);
  const textOf = (key, name) => listed(key).find(([each]) => each === name)?.[1];
  const without = (key, name) => listed(key).filter(([each]) => each !== name);
  const withText = (key, name, text) =>
    (textOf(key, name) === undefined ? [...listed(key), [name, text]] : listed(key).map((row) => (row[0] === name ? [name, text] : row)));
  const problems = KEYS.filter((key) => typeof form.get([...path, key]) !== "string").flatMap((key) => form.under([...path, key]));
  // A problem that quotes what a box holds stands beside that box.
  const ofBox = (key, name) => problems.filter(({ field, says }) => field.at(-1) === key && says.includes(`"${textOf(key, name)?.trim()}"`));
  const ofSlot = (name) => KEYS.flatMap((key) => ofBox(key, name));
  const placed = slots.flatMap((slot) => ofSlot(slot.path));
  const box = (key, name, label, more) => html`<input aria-label=${label} value=${textOf(key, name) ?? ""} ...${more}
    aria-invalid=${ofBox(key, name).some(isError) ? "true" : null}
    onInput=${(event) => form.type([...path, key], withText(key, name, event.target.value), label, name)} />`;
  const strays = KEYS.flatMap((key) => listed(key).filter(([name]) => !slots.some((slot) => slot.path === name)).map(([name]) => [key, name]));
  return html`
    <div class="field slots">
      <div class="slot titles">
        <label class="tick"><input type="checkbox" checked=${isChosenForMe}
          onChange=${() => form.do([...path, "paths"], isChosenForMe ? paths : undefined, "choose the Paths")} />Choose the Paths for me</label>
        <span>Modifier</span><span>DC</span>
      </div>
      <${Remarks} form=${form} of=${problems.filter((problem) => !placed.includes(problem))} />
      ${slots.map(({ path: name, method, covers, glyph, color }) => {
        const [title, isTicked] = [capital(name), textOf("paths", name) !== undefined];
        const tick = () => form.do([...path, "paths"], isTicked ? without("paths", name) : withText("paths", name, ""), `tick ${title}`);
        return html`
          <div class=${classes("slot", isTicked && "ticked")} style=${{ "--own": color }}>
            <label><input type="checkbox" aria-label=${title} checked=${isTicked} onChange=${tick} /><${Glyph} of=${glyph} />
              <span><b>${title}</b><small>${capital(method)}: ${covers}</small></span></label>
            ${box("modifiers", name, `${capital(method)} modifier`, { placeholder: "0" })}
            ${box("paths", name, `${title} DC`, { inputmode: "numeric", placeholder: String(dcs[name] ?? (isTicked ? "" : "vacant")) })}
            ${(isTicked || textOf("ways", name)) && box("ways", name, `${title} way`, { class: "way", placeholder: "What beating it looks like, in a few words" })}
            <${Remarks} form=${form} of=${ofSlot(name)} />
          </div>`;
      })}
      ${strays.map(([key, name]) => html`<button type="button" class="link"
        onClick=${() => form.do([...path, key], without(key, name), `remove ${name}`)}>Remove “${name}”</button>`)}
    </div>`;
}
