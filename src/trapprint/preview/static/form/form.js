// A form, drawn from the fields that the server lists. No key of a deck is known here.

import { ask, report } from "../api.js";
import { draftAt, edit, isBlank } from "../drafts.js";
import { upload } from "../files.js";
import { Panel } from "../parts.js";
import { isError, Problems } from "../problems.js";
import { html, useState } from "../vendor/htm-preact.js";
import { capital, classes } from "../words.js";
import { controlFor } from "./controls.js";
import { Kinds, kindOf, Paths } from "./paths.js";

const FOLDED = "More";

const startsWith = (path, start) => start.every((key, index) => path[index] === key);

function withValue(whole, [key, ...rest], value) {
  const copy = typeof key === "number" ? [...whole ?? []] : { ...whole };
  copy[key] = rest.length ? withValue(copy[key], rest, value) : value;
  if (copy[key] === undefined || copy[key] === "") delete copy[key];
  return copy;
}

// What the controls of one draft work through. A `path` is the keys and numbers that lead to a value.
export function editing(key, problems, onSettled, facts) {
  const get = (path) => path.reduce((value, each) => value?.[each], draftAt(key).values);
  const set = (path, value, label, run) => edit(key, withValue(draftAt(key).values, path, value), label, run);
  const form = {
    get,
    facts,
    type: (path, value, label, part = "") => set(path, value, `typing in ${label}`, `${path} ${part}`),
    do(path, value, label) {
      set(path, value, label);
      onSettled?.();
    },
    under: (path) => problems.filter((problem) => startsWith(problem.field, path)),
    // Those that no field under `path` will show.
    elsewhere: (fields, path = []) => form.under(path).filter(({ field }) => !withStrays(fields, get(path)).some((each) => each.key === field[path.length])),
    async attach(path, field, [file]) {
      const { deck, at } = draftAt(key);
      const answer = await upload(file ? [file] : [], ([encoded]) => ask("/api/art", { deck, beside: at?.file ?? null, file: encoded }));
      if (report(answer)) form.do(path, [field.several && get(path), answer.name].filter(Boolean).join(", "), `choose the ${field.label.toLowerCase()}`);
    },
  };
  return form;
}

// A key that the file has and the form doesn't, such as a misspelt one, still needs a box to clear.
function withStrays(fields, values = {}) {
  const strays = Object.keys(values).filter((key) => key !== "_was" && !fields.some((field) => field.key === key));
  return [...fields, ...strays.map((key) => ({ key, label: capital(key), control: "yaml", group: FOLDED, choices: [], about: "" }))];
}

// Problems, each with a way to accept it if it is only a rule of the game.
export function Remarks({ form, of, ...rest }) {
  const allow = ({ allow: code }) => code && html`<button type="button" class="link"
    onClick=${() => form.do(["allow"], [form.get(["allow"]), code].filter(Boolean).join(", "), "switch a rule off")}>I mean it</button>`;
  return html`<${Problems} of=${of} action=${allow} ...${rest} />`;
}

function Field({ form, field, path }) {
  const value = form.get(path);
  const { Control, width, hasOwnLabel, placesProblems } = controlFor(field, value);
  const id = `field-${path.join("-")}`;
  const problems = form.under(path);
  const own = { id, "aria-invalid": problems.some(isError) ? "true" : null, "aria-describedby": `${id}-said` };
  const isName = path.length === 1 && ["name", "title"].includes(field.key);
  return html`
    <div class=${classes("field", isName ? "double" : width ?? field.width)} data-key=${field.key}>
      ${!hasOwnLabel && html`<label for=${id}>${field.label}</label>`}
      <${Control} ...${{ form, field, path, value }} own=${isName ? { ...own, class: "name" } : own} />
      <div id="${id}-said">${!placesProblems && html`<${Remarks} form=${form} of=${problems} />`}<small>${field.about}</small></div>
    </div>`;
}

const Grid = ({ form, fields, path }) =>
  html`<div class="fields">${fields.map((field) => html`<${Field} key=${field.key} ...${{ form, field }} path=${[...path, field.key]} />`)}</div>`;

// Seldom-used fields, which come out when one of them has something to show.
function Folded({ form, fields, path, title = FOLDED, children, ...rest }) {
  const [isOpen, setOpen] = useState(false);
  const matters = fields.some(({ key }) => !isBlank(form.get([...path, key])) || form.under([...path, key]).length);
  return fields.length > 0 && html`<details open=${isOpen || matters} ontoggle=${(event) => setOpen(event.target.open)} ...${rest}>
    <summary>${title}</summary>${children}<${Grid} ...${{ form, fields, path }} /></details>`;
}

// A trap's Types or actions, each in a panel of its own.
function Entries({ form, field }) {
  const hasPaths = field.fields.some((each) => each.control === "paths");
  const stated = form.get([field.key]) ?? [];
  const entries = stated.length || !hasPaths ? stated : [{}];
  const noun = field.label.replace(/s$/, "");
  const put = (next, verb) => form.do([field.key], next, `${verb} ${noun}`);
  const swapped = (at) => entries.with(at - 1, entries[at]).with(at, entries[at - 1]);
  return html`
    ${entries.map((entry, at) => {
      const path = [field.key, at];
      const all = withStrays(field.fields, entry);
      const plain = all.filter((each) => !hasPaths || (each.key !== "type" && (each.control !== "paths" || typeof entry[each.key] === "string")));
      const tools = html`<div class="row">
        ${at > 0 && html`<button type="button" onClick=${() => put(swapped(at), "move")}>Move up</button>`}
        ${(entries.length > 1 || !hasPaths) && html`<button type="button" onClick=${() => put(entries.toSpliced(at, 1), "remove")}>Remove</button>`}</div>`;
      return html`
        <${Panel} title=${entries.length > 1 || !hasPaths ? `${noun} ${at + 1}` : field.group} aside=${tools} color=${hasPaths && kindOf(entry)?.color}>
          ${hasPaths && html`<${Kinds} form=${form} path=${[...path, "type"]} />`}
          <${Remarks} form=${form} of=${[...form.elsewhere(field.fields, path), ...at ? [] : form.under([field.key]).filter((each) => each.field.length === 1)]} />
          <${Grid} ...${{ form, path }} fields=${plain.filter((each) => each.group !== FOLDED)} />
          ${hasPaths && html`<${Paths} ...${{ form, path }} dcs=${form.facts?.paths[at]} />`}
          <${Folded} ...${{ form, path }} fields=${plain.filter((each) => each.group === FOLDED)} />
        <//>`;
    })}
    ${!entries.length && html`<${Remarks} form=${form} of=${form.under([field.key])} />`}
    <button type="button" class="wide" onClick=${() => put([...entries, {}], "add")}>Add ${entries.length ? "another" : /^[aeiou]/i.test(noun) ? "an" : "a"} ${noun}</button>`;
}

export function Form({ form, fields, title, tools, afterFirst }) {
  const all = withStrays(fields, form.get([]));
  return [...new Set(all.map((field) => field.group))].map((group, index) => {
    const these = all.filter((field) => field.group === group);
    const isNested = (field) => field.inner && typeof form.get([field.key]) !== "string";
    const plain = these.filter((field) => !field.fields && !isNested(field));
    const inner = { form, fields: plain, path: [] };
    return html`
      ${plain.length > 0 && (group === FOLDED ? html`<${Folded} class="panel" ...${inner} />`
        : html`<${Panel} title=${index ? group : title} aside=${!index && tools}><${Grid} ...${inner} /><//>`)}
      ${these.filter((field) => field.fields).map((field) => html`<${Entries} ...${{ form, field }} />`)}
      ${these.filter(isNested).map((field) => html`
        <${Folded} class="panel" title=${field.label} form=${form} path=${[field.key]} fields=${withStrays(field.inner, form.get([field.key]))}>
          <p class="aside">${field.about}</p><${Remarks} form=${form} of=${form.elsewhere(field.inner, [field.key])} /><//>`)}
      ${!index && afterFirst}`;
  });
}
