// Builds elements. Strings only ever become text nodes, so a deck's text can't become markup.

export const byId = (id) => document.getElementById(id);

export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

export const glyph = (letter) => el("span", { class: "glyph", "aria-hidden": "true" }, letter);
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);
export const counted = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

export const options = (choices) =>
  Object.entries(choices).map(([value, label]) => el("option", { value }, label));

export const field = (label, control, width = "") =>
  el("label", { class: `field ${width}` }, el("span", {}, label), control);

// Makes `children` the children of `parent`. Those that stay are not touched, and so keep the
// focus and the page's place.
export function arrange(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

// Runs `change`, then scrolls so that the first card or sheet in sight is where it was.
export function keepingPlace(change) {
  const inSight = window.scrollY > 0
    ? [...document.querySelectorAll(".tile, .sheet")].map((element) => [element, element.getBoundingClientRect()])
      .filter(([, box]) => box.bottom > 0 && box.top < window.innerHeight)
    : [];
  change();
  const [anchor, box] = inSight.find(([element]) => element.offsetParent) ?? [];
  if (anchor) window.scrollBy(0, anchor.getBoundingClientRect().top - box.top);
}

const drawn = new WeakMap();

// Calls `draw` unless `element` already shows `data`.
export function whenChanged(element, data, draw) {
  const now = JSON.stringify(data);
  if (drawn.get(element) !== now) draw();
  drawn.set(element, now);
}

// A browser goes on showing an image's old picture until its new one has come.
export function showPicture(image, picture, alt) {
  image.alt = alt;
  image.style.setProperty("--shape", picture.width / picture.height);
  if (image.getAttribute("src") !== picture.url) image.src = picture.url;
  return image;
}

// Each front, then its own back. A back that they share comes once, at the end.
export const sides = ({ fronts, stories, back }) =>
  stories.length ? fronts.flatMap((front, index) => [front, stories[index]]) : [...fronts, back].filter(Boolean);

export function showPictures(parent, pictures, alt, loading = "eager") {
  const images = pictures.map((picture, index) =>
    showPicture(parent.children[index] ?? el("img", { loading }), picture, alt(index)));
  arrange(parent, images);
}
