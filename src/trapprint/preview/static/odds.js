// The chance to pass each of a trap's rolls, by skill bonus.

import { el, glyph } from "./dom.js";

function line({ name, target, color, icon, chances }, icons) {
  return el("tr", { "--own": color },
    el("th", { scope: "row" }, glyph(icons[icon]), name),
    el("td", { class: "dc" }, target),
    chances.map(({ text, share }) => el("td", { class: share ? "chance" : "chance never", "--share": share }, text)));
}

export function oddsTable(tables, icons) {
  return el("table", {}, tables.map(({ title, bonuses, lines }) =>
    el("tbody", {},
      el("tr", { class: "heads" }, [title, "DC", ...bonuses].map((text) => el("th", { scope: "col" }, text))),
      lines.map((each) => line(each, icons)))));
}
