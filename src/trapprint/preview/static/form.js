// The trap form's fields.

import { ask, whileBusy } from "./api.js";
import { arrange, byId, capital, el, field, options } from "./dom.js";
import { showProblems } from "./problems.js";
import { readFields, textField, typePart, writeFields } from "./type-fields.js";

const FIRST = { name: "New Trap", difficulty: "15", conceal: "15", types: [{ type: "pit" }] };
const DRAFT = "trap"; // kept in the tab, so that a reload loses nothing

export function trapForm(choices, onChange) {
  const [head, prose] = [byId("trap-fields"), byId("prose-fields")];
  let types = [];
  let beforeRandom = null;

  const read = () => ({ ...readFields(head), ...readFields(prose), types: types.map((type) => type.read()) });

  function changed() {
    arrange(byId("types"), types.map((type) => type.element));
    types.forEach((type, index) => type.dress(index, types.length));
    sessionStorage.setItem(DRAFT, JSON.stringify(read()));
    onChange();
  }

  function newType(values) {
    const type = typePart(choices, values, () => {
      types = types.filter((other) => other !== type);
      changed();
      byId("add-type").focus();
    });
    return type;
  }

  function write(trap) {
    writeFields(head, trap);
    writeFields(prose, trap);
    types = trap.types.map(newType);
    changed();
  }

  async function randomise() {
    const now = read();
    const wish = { difficulty: now.difficulty.trim() || FIRST.difficulty, type: byId("random-type").value || null };
    const { failed, problems, ...trap } = await ask("/api/trap/random", wish);
    showProblems(byId("random-problems"), failed ? problems.map((problem) => ({ ...problem, file: null })) : []);
    if (failed) return;
    beforeRandom = now;
    byId("undo-random").hidden = false;
    write(trap);
  }

  const icons = Object.keys(choices.icons).map((name) => [name, capital(name.replaceAll("-", " "))]);
  const grades = Object.entries(choices.grades).map(([value, grade]) => el("option", { value }, grade));
  head.append(
    textField("Name", "name", {}, "double"),
    field("Icon", el("select", { name: "icon" }, options({ "": "Its Type’s", ...Object.fromEntries(icons) }))),
    textField("Difficulty", "difficulty", { inputmode: "numeric", list: "grades" }),
    textField("Concealment", "conceal", { inputmode: "numeric", title: "The DC to Spot or Search for it" }),
    textField("Bypass", "bypass", { inputmode: "numeric", placeholder: "none", title: "The Search total that finds a safe way past" }),
    textField("Bypass guarded by", "bypass_guard", { placeholder: "another trap’s name, if any" }, "whole"),
    el("datalist", { id: "grades" }, grades));
  const lines = (label, name, placeholder) => field(label, el("textarea", { name, placeholder, rows: 3 }), "whole");
  prose.append(
    lines("Read aloud", "read_aloud", "What the players see"),
    lines("Clues", "clues", "What a sharp player could notice, one a line"),
    lines("What it does", "text", "How it works, and what happens when it springs"));
  const kinds = choices.kinds.map(({ name }) => [name, capital(name)]);
  byId("random-type").append(...options({ "": "Any Type", ...Object.fromEntries(kinds) }));

  byId("trap").addEventListener("input", changed);
  byId("trap").addEventListener("submit", (event) => event.preventDefault());
  byId("random").addEventListener("click", () => whileBusy(byId("random"), randomise));
  byId("undo-random").addEventListener("click", () => {
    write(beforeRandom);
    byId("random").focus();
    byId("undo-random").hidden = true;
  });
  byId("add-type").addEventListener("click", () => {
    types.push(newType({ type: "melee" }));
    changed();
    types.at(-1).element.querySelector(":checked").focus();
  });

  return {
    read,
    start: () => write(JSON.parse(sessionStorage.getItem(DRAFT)) ?? FIRST),
    showDerived: (paths) => types.forEach((type, index) => type.showDerived(paths[index] ?? {})),
    markErrors(problems) {
      for (const input of byId("trap").querySelectorAll("[aria-invalid]")) input.ariaInvalid = null;
      for (const { field: name, type, severity } of problems) {
        const named = (part) => [...(part?.querySelectorAll("[name]") ?? [])].filter((input) => input.name === name);
        const inputs = [head, prose, types[type]?.element].map(named).find((found) => found.length) ?? [];
        if (severity === "error") for (const input of inputs) input.ariaInvalid = "true";
      }
    },
  };
}
