// A control for each kind of field. Every value is text, so the server alone judges it.

import { DropZone, FileButton } from "../parts.js";
import { html } from "../vendor/htm-preact.js";
import { IconBox } from "./icons.js";
import { Table } from "./table.js";

const typing = ({ form, path, field }, read = (text) => text) => (event) => form.type(path, read(event.target.value), field.label);

export function Box(props) {
  const { field, value = "", own } = props;
  const list = field.choices.length > 0 ? `${own.id}-choices` : undefined;
  return html`<input ...${own} list=${list} value=${value} onInput=${typing(props)} />
    ${list && html`<datalist id=${list}>${field.choices.map(([choice]) => html`<option value=${choice} />`)}</datalist>`}`;
}

// Not every browser makes a box grow with its text.
export const rowsFor = (text, least) => Math.min(16, Math.max(least, text.split("\n").reduce((sum, line) => sum + 1 + Math.floor(line.length / 70), 0)));

const area = (props, text, read, more) =>
  html`<textarea ...${props.own} ...${more} rows=${rowsFor(text, 2)} value=${text} onInput=${typing(props, read)}></textarea>`;

const Paragraphs = (props) => area(props, props.value ?? "");
const Lines = (props) => area(props, (props.value ?? []).join("\n"), (text) => text && text.split("\n"));
const Outline = (props) => area(props, props.value?.yaml ?? props.value ?? "", (yaml) => yaml && { yaml }, { class: "code", spellcheck: false });

function Menu({ form, field, path, value = "", own }) {
  const known = field.choices.find(([choice]) => choice.toLowerCase() === value.toLowerCase())?.[0];
  return html`<select ...${own} value=${known ?? value} onChange=${(event) => form.do(path, event.target.value, `choose the ${field.label.toLowerCase()}`)}>
    ${[["", "–"], ...field.choices, ...value && !known ? [[value, value]] : []].map(([choice, label]) => html`<option value=${choice}>${label}</option>`)}
  </select>`;
}

function Tick({ form, field, path, value, own }) {
  const isTicked = /^(y|yes|true|on|1)$/i.test(value ?? field.usual ?? "");
  return html`<label class="tick lone"><input type="checkbox" ...${own} checked=${isTicked}
    onChange=${() => form.do(path, isTicked ? "no" : "yes", `tick ${field.label}`)} />${field.label}</label>`;
}

const Color = (props) => html`<div class="joined"><${Box} ...${props} />
  <input type="color" aria-label="Pick the colour" value=${/^#[\da-f]{6}$/i.test(props.value) ? props.value : "#7d1f2e"} onInput=${typing(props)} /></div>`;

function File(props) {
  const { form, field, path } = props;
  const onFiles = (files) => form.attach(path, field, files);
  return html`<${DropZone} class="joined" onFiles=${onFiles}><${Box} ...${props} />
    <${FileButton} onFiles=${onFiles} label="Choose a file for ${field.label}">Choose…<//><//>`;
}

function Pairs({ form, field, path, value = [], own }) {
  const rows = [...value, ["", ""]]; // the spare row becomes real when it is typed in
  const cell = (at, side, name) => html`<input id=${at || side ? undefined : own.id} aria-label="${field.label}: ${name} ${at + 1}" placeholder=${name} value=${rows[at][side]}
    onInput=${(event) => form.type(path, rows.with(at, rows[at].with(side, event.target.value)).filter((row, index) => index < value.length || row.join("")), field.label, `${at} ${side}`)} />`;
  return rows.map((_, at) => html`<div class="pair-row">${cell(at, 0, "name")}${cell(at, 1, "value")}
    ${at < value.length && html`<button type="button" class="cross" aria-label="Remove ${field.label} ${at + 1}"
      onClick=${() => form.do(path, value.toSpliced(at, 1), "remove a row")}>×</button>`}</div>`);
}

const CONTROLS = {
  paragraphs: { Control: Paragraphs, width: "whole" },
  lines: { Control: Lines, width: "whole", isNested: true },
  yaml: { Control: Outline, width: "whole" },
  pairs: { Control: Pairs, width: "whole", isNested: true },
  table: { Control: Table, width: "whole", isNested: true, hasOwnLabel: true, placesProblems: true },
  menu: { Control: Menu },
  tick: { Control: Tick, hasOwnLabel: true },
  color: { Control: Color },
  icon: { Control: IconBox, width: "double" },
  file: { Control: File, width: "half" },
};

// A value that its own control can't hold, as a file written by hand may have, gets a plain box.
export function controlFor(field, value) {
  if (value?.yaml !== undefined) return CONTROLS.yaml;
  const own = CONTROLS[field.control];
  if (own && !(own.isNested && typeof value === "string")) return own;
  return value?.includes?.("\n") ? CONTROLS.paragraphs : { Control: Box };
}
