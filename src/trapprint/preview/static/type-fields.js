// The part of the form for one Type: its kind, what it does, and its five slots.

import { capital, el, field, glyph, options } from "./dom.js";

let serial = 0;

export const textField = (label, name, attributes = {}, width = "") =>
  field(label, el("input", { name, ...attributes }), width);

export const readFields = (part) =>
  Object.fromEntries([...part.querySelectorAll(".field [name]")].map((input) => [input.name, input.value]));

export function writeFields(part, values) {
  for (const input of part.querySelectorAll(".field [name]")) input.value = values[input.name] ?? "";
}

function choiceField(label, name, words) {
  const labels = Object.fromEntries(words.map((word) => [word, capital(word)]));
  return field(label, el("select", { name }, options({ "": "–", ...labels })));
}

function slotRow(slot, values, auto) {
  const title = capital(slot.path);
  const chooseByHand = () => { auto.checked = false; };
  const tick = el("input", { type: "checkbox", name: "paths", "aria-label": title, checked: slot.path in (values.paths ?? {}), oninput: chooseByHand });
  const modifier = el("input", { name: "modifiers", placeholder: "0", "aria-label": `${capital(slot.method)} modifier`, value: values.modifiers?.[slot.path] });
  const dc = el("input", { inputmode: "numeric", "aria-label": `${title} DC`, value: values.paths?.[slot.path] });
  dc.addEventListener("input", () => {
    chooseByHand();
    tick.checked ||= dc.value.trim() !== "";
  });
  const way = el("input", { name: "ways", placeholder: "What beating it looks like, in a few words", "aria-label": `${title} way`, value: values.ways?.[slot.path] });
  const element = el("div", { class: "slot", "--own": slot.color },
    el("label", {}, tick, glyph(slot.glyph), el("span", {}, el("b", {}, title), el("small", {}, `${capital(slot.method)}: ${slot.covers}`))),
    modifier, dc, way);
  return { path: slot.path, element, tick, modifier, dc, way };
}

export function typePart(choices, values, onRemove) {
  const radioName = `kind-${serial++}`;
  const kinds = el("div", { class: "kinds", role: "radiogroup", "aria-label": "Type" }, choices.kinds.map((kind) =>
    el("label", { "--own": kind.color },
      el("input", { type: "radio", name: radioName, value: kind.name, checked: kind.name === values.type }),
      glyph(kind.glyph), capital(kind.name))));
  const charges = textField("Charges", "charges", { inputmode: "numeric", placeholder: "3" });
  const fields = el("div", { class: "fields" },
    textField("Damage", "damage", { placeholder: "as in 2d6 fire" }),
    textField("To hit", "to_hit", { placeholder: "+5, or NA" }),
    textField("Save", "save", { placeholder: "as in DC 15 Reflex" }),
    textField("Trigger rating", "trigger", { inputmode: "numeric", placeholder: choices.trigger }),
    choiceField("Range", "range", choices.range),
    choiceField("Area", "area", choices.area),
    choiceField("Attacks", "attacks", choices.attacks),
    charges,
    textField("Type’s own name", "name", { placeholder: "optional" }),
    textField("Spells", "spells", { placeholder: "with commas between" }));
  writeFields(fields, values);

  const auto = el("input", { type: "checkbox", checked: !values.paths });
  const slots = choices.slots.map((slot) => slotRow(slot, values, auto));
  auto.addEventListener("input", () => auto.checked && slots.forEach((slot) => { slot.dc.value = ""; }));
  const heading = el("h2");
  const remove = el("button", { type: "button", onclick: onRemove }, "Remove");
  const element = el("section", { class: "panel type" }, el("div", { class: "band" }, heading, remove), kinds, fields,
    el("div", { class: "slot titles" }, el("label", { class: "tick" }, auto, "Choose the Paths for me"), el("span", {}, "Modifier"), el("span", {}, "DC")),
    slots.map((slot) => slot.element));

  const kind = () => kinds.querySelector(":checked").value;
  const bySlot = (chosen, input) => Object.fromEntries(chosen.map((slot) => [slot.path, slot[input].value]));
  return {
    element,
    read: () => ({
      ...readFields(fields),
      type: kind(),
      modifiers: bySlot(slots, "modifier"),
      paths: auto.checked ? null : bySlot(slots.filter((slot) => slot.tick.checked), "dc"),
      ways: bySlot(slots, "way"),
    }),
    dress(index, count) {
      heading.textContent = count > 1 ? `Type ${index + 1}` : "Type and Paths";
      remove.hidden = count === 1;
      charges.hidden = readFields(fields).attacks !== "charged";
      element.style.setProperty("--own", choices.kinds.find((each) => each.name === kind()).color);
    },
    // What the rules work out stands in each box that the GM has left blank.
    showDerived(dcs) {
      for (const slot of slots) {
        if (auto.checked) slot.tick.checked = slot.path in dcs;
        slot.dc.placeholder = dcs[slot.path] ?? "vacant";
      }
    },
  };
}
