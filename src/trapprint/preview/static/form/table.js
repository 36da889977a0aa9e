// A roll table: its dice, and a row for each result. A row may hold a table of its own.

import { html } from "../vendor/htm-preact.js";
import { rowsFor } from "./controls.js";
import { Remarks } from "./form.js";

const EMPTY = { roll: "", rows: [{ range: "", result: "" }] };

const nextRange = (rows) => String(Number(rows.at(-1)?.range.match(/\d+\s*$/)?.[0] ?? 0) + 1);

// `onChange` takes the new table, a label for Undo, and for typing, the box that is typed in.
function Rows({ form, table, onChange, problems, name }) {
  const { roll, rows } = table;
  const ofRow = (row) => problems.filter(({ field }) => field.at(-1) === row.range.trim());
  const withRow = (at, row) => ({ roll, rows: rows.with(at, { ...rows[at], ...row }) });
  const typing = (at, key) => (event) => onChange(withRow(at, { [key]: event.target.value }), "the table", `${at} ${key}`);
  function add({ currentTarget: button }) {
    onChange({ roll, rows: [...rows, { range: nextRange(rows), result: "" }] }, "add a row");
    requestAnimationFrame(() => button.previousElementSibling.querySelector("textarea")?.focus());
  }
  const everyRange = (of) => of.rows.flatMap((row) => [row.range.trim(), ...row.table ? everyRange(row.table) : []]);
  return html`
    <div class="roll-table">
      <label class="dice"><b>Dice</b><input aria-label="${name}Dice" placeholder="as in d6 or 2d12" value=${roll}
        onInput=${(event) => onChange({ rows, roll: event.target.value }, "the dice", "roll")} /></label>
      ${!name && html`<${Remarks} form=${form} of=${problems.filter(({ field }) => !everyRange(table).includes(field.at(-1)))} />`}
      ${rows.map((row, at) => html`
        <div class="table-row">
          <input aria-label="${name}Roll of row ${at + 1}" placeholder="1-2" value=${row.range} onInput=${typing(at, "range")} />
          <textarea aria-label="${name}Result of row ${at + 1}" placeholder="What happens, or a trap’s name" rows=${rowsFor(row.result, 1)}
            value=${row.result} onInput=${typing(at, "result")}></textarea>
          <button type="button" class="small" aria-pressed=${String(Boolean(row.table))} aria-label="${name}Roll again on row ${at + 1}"
            onClick=${() => onChange(withRow(at, { table: row.table ? undefined : EMPTY }), "roll again")}>Roll again</button>
          <button type="button" class="cross" aria-label="${name}Remove row ${at + 1}" onClick=${() => onChange({ roll, rows: rows.toSpliced(at, 1) }, "remove a row")}>×</button>
          <${Remarks} form=${form} of=${ofRow(row)} />
          ${row.table && html`<${Rows} form=${form} table=${row.table} name="${name}Under row ${at + 1}: "
            problems=${problems.filter(({ field }) => !rows.some((each) => each.range.trim() === field.at(-1)))}
            onChange=${(inner, label, box) => onChange(withRow(at, { table: inner }), label, box && `${at} ${box}`)} />`}
        </div>`)}
      <button type="button" class="wide" onClick=${add}>Add a row</button>
    </div>`;
}

export function Table({ form, field, path, value }) {
  const isOptional = field.group === "More";
  const onChange = (table, label, box) => (box ? form.type(path, table, label, box) : form.do(path, table, label));
  if (isOptional && !value) return html`<button type="button" class="wide" onClick=${() => onChange(EMPTY, "add a table")}>Add a ${field.label.toLowerCase()}</button>`;
  return html`
    ${isOptional && html`<div class="row"><b>${field.label}</b><button type="button" class="link" onClick=${() => onChange(undefined, "remove the table")}>Remove it</button></div>`}
    <${Rows} form=${form} table=${value ?? EMPTY} onChange=${onChange} problems=${form.under(path)} name="" />`;
}
