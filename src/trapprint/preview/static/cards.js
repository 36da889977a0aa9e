// The deck's cards, with search and a filter by group.

import { arrange, byId, capital, el, showPicture, sides, whenChanged } from "./dom.js";
import { showProblems } from "./problems.js";
import { refreshZoom, zoom } from "./zoom.js";

const BLANK = { card: 63 / 88, page: 210 / 297 };

let tiles = new Map();
let group = null;

const plain = (text) =>
  text.normalize("NFD").replace(/\p{M}|\*/gu, "").replaceAll("−", "-").replaceAll("’", "'").toLowerCase();
export const printed = (card) => card.copies * Math.max(1, card.fronts.length);

function newTile() {
  const tile = {
    blank: el("span", { class: "blank" }),
    caption: el("p", { class: "caption" }),
    problems: el("ul", { class: "problems" }),
  };
  const enlarge = () => tile.card.fronts.length && zoom(tile.card.id, tile.card.name, sides(tile.card));
  tile.button = el("button", { type: "button", class: "faces", onclick: enlarge });
  tile.element = el("li", {}, tile.button, tile.caption, tile.problems);
  return tile;
}

// One front with its back tucked behind it. The images of `pair` stay, so that they don't flicker.
function drawPair(pair = el("span", { class: "pair" }), front, back, name) {
  const image = (side) => pair.querySelector(`.${side}`) ?? el("img", { class: side, loading: "lazy" });
  const behind = back ? [showPicture(image("back"), back, `Back of ${name}`)] : [];
  arrange(pair, [showPicture(image("front"), front, name), ...behind]);
  return pair;
}

function drawTile(tile, card, held) {
  const { name, fronts, stories, back, copies } = card;
  const isOld = fronts.length > 0 && (held || card.state === "broken");
  tile.card = card;
  tile.words = plain(`${name} ${card.group} ${card.text}`);
  tile.element.className = `tile ${card.state} ${card.is_card ? "card" : "page"}`;
  tile.element.dataset.name = name;
  tile.element.style.setProperty("--faces", Math.max(1, fronts.length));
  tile.element.style.setProperty("--backs", sides(card).length - fronts.length);
  tile.button.ariaLabel = `Enlarge ${name}`;
  const drawn = tile.button.querySelectorAll(".pair");
  const pairs = fronts.map((front, index) =>
    drawPair(drawn[index], front, stories[index] ?? (index === fronts.length - 1 && back), index ? `${name}, part ${index + 1}` : name));
  tile.blank.textContent = card.state === "broken" ? "No picture until this is mended" : name;
  tile.blank.style.setProperty("--shape", card.is_card ? BLANK.card : BLANK.page);
  arrange(tile.button, pairs.length ? pairs : [tile.blank]);
  const remarks = [card.group, copies > 1 && `${copies} copies`, isOld && "last good picture"];
  tile.caption.replaceChildren(el("b", {}, name), " ", remarks.filter(Boolean).join(" · "));
  refreshZoom(card.id, name, sides(card));
}

export function showCards(state) {
  const beside = new Map(state.cards.map((card) => [card.id, []]));
  for (const problem of state.problems) for (const id of problem.cards) beside.get(id).push(problem);
  tiles = new Map(state.cards.map((card) => [card.id, tiles.get(card.id) ?? newTile()]));
  for (const card of state.cards) {
    const tile = tiles.get(card.id);
    whenChanged(tile.element, [card, state.held], () => drawTile(tile, card, state.held));
    showProblems(tile.problems, beside.get(card.id));
  }
  arrange(byId("cards"), [...tiles.values()].map((tile) => tile.element));
  showGroups(state.cards);
  filter();
}

function showGroups(cards) {
  const counts = new Map([[null, 0]]);
  for (const card of cards) {
    for (const name of [null, card.group]) counts.set(name, (counts.get(name) ?? 0) + printed(card));
  }
  if (!counts.has(group)) group = null;
  const chip = (name) =>
    el("button", { type: "button", "data-group": name, onclick: () => { group = name; filter(); } },
      name === null ? "All" : `${capital(name || "other")}s`, " ", el("small"));
  const chips = byId("groups");
  whenChanged(chips, [...counts.keys()], () => chips.replaceChildren(...[...counts.keys()].map(chip)));
  [...counts.values()].forEach((count, index) => { chips.children[index].lastChild.textContent = count; });
}

function filter() {
  const words = plain(byId("search").value).split(/\s+/);
  let found = 0;
  for (const tile of tiles.values()) {
    const matches = (group === null || tile.card.group === group) && words.every((word) => tile.words.includes(word));
    tile.element.hidden = !matches;
    found += matches;
  }
  for (const chip of byId("groups").children) chip.ariaPressed = (chip.dataset.group ?? null) === group;
  byId("no-cards").hidden = found > 0;
  byId("no-cards").textContent = tiles.size ? "No card matches." : "There are no cards to show yet.";
}

export function revealCard(id) {
  const tile = tiles.get(id);
  if (tile?.element.hidden) {
    group = null;
    byId("search").value = "";
    filter();
  }
  tile?.element.scrollIntoView({ block: "center" });
  tile?.button.focus({ preventScroll: true });
}

byId("search").addEventListener("input", filter);
byId("show-backs").addEventListener("change", (event) =>
  byId("cards").classList.toggle("with-backs", event.target.checked));
