// The print options.

import { ask } from "./api.js";
import { byId, capital, el, field, options, whenChanged } from "./dom.js";
import { showProblems } from "./problems.js";

const OTHER = "other";
const LABELS = { offset: "Backs’ offset", blanks: "Fill with blanks", card: "Card size" };

const made = new Map();
const refused = new Map(); // each control whose value was not taken, with why
let latest = [];

function showRefusals() {
  showProblems(byId("option-problems"), [...refused.values()].flat());
  for (const input of byId("controls").querySelectorAll("input")) input.ariaInvalid = refused.has(input);
}

async function send(name, value, input) {
  const answer = await ask("/api/options", { options: { [name]: value } });
  for (const other of refused.keys()) if (other.dataset.option === name) refused.delete(other);
  if (answer.failed) refused.set(input, answer.problems);
  showRefusals();
}

function newControl({ name, about, value, choices, takes_size: takesSize }) {
  const label = LABELS[name] ?? capital(name.replaceAll("_", " "));
  const input = el("input", { title: about, "data-option": name });
  if (typeof value === "boolean") {
    input.type = "checkbox";
    input.onchange = () => send(name, input.checked, input);
    return { element: el("label", { class: "tick" }, input, label), set: (now) => { input.checked = now; } };
  }
  input.onchange = () => send(name, input.value, input);
  if (!Object.keys(choices).length) return { element: field(label, input), set: (now) => { input.value = now; } };

  const select = el("select", { title: about, "data-option": name }, options(takesSize ? { ...choices, [OTHER]: "Other…" } : choices));
  Object.assign(input, { placeholder: "100x150mm", ariaLabel: `${label}, as width x height` });
  select.onchange = () => {
    input.hidden = select.value !== OTHER;
    if (input.hidden) send(name, select.value, select);
  };
  const set = (now) => {
    input.hidden = now in choices;
    select.value = input.hidden ? now : OTHER;
    input.value = input.hidden ? "" : now;
  };
  return { element: el("div", { class: "sized" }, field(label, select), input), set };
}

export function showOptions(state) {
  latest = state.controls;
  for (const control of latest) {
    if (!made.has(control.name)) {
      made.set(control.name, newControl(control));
      byId("controls").append(made.get(control.name).element);
    }
    const { element, set } = made.get(control.name);
    whenChanged(element, control.value, () => set(control.value));
  }
  byId("reset-options").hidden = !state.options_changed;
}

byId("options-toggle").addEventListener("click", (event) => {
  byId("options").hidden = !byId("options").hidden;
  event.currentTarget.ariaExpanded = !byId("options").hidden;
  if (!byId("options").hidden) byId("options").scrollIntoView({ block: "nearest" });
});

byId("reset-options").addEventListener("click", () => {
  for (const control of latest) made.get(control.name).set(control.value);
  refused.clear();
  showRefusals();
  byId("options-toggle").focus();
  ask("/api/options", { options: null });
});
