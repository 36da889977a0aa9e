// The parts that several views are made of. Preact makes every string a text node, never markup.

import { change, report, sayDone } from "./api.js";
import { dropped, hasFiles } from "./files.js";
import { closeLayer, go, store } from "./store.js";
import { html, useLayoutEffect, useRef, useState } from "./vendor/htm-preact.js";
import { classes, sentence } from "./words.js";

export const Glyph = ({ of }) => html`<span class="glyph" aria-hidden="true">${of}</span>`;

// Runs its `job` once, however often it is clicked meanwhile. It is never truly disabled, since
// that would lose the keyboard's focus.
export function Button({ job, off, repeats, children, ...rest }) {
  const [isBusy, setBusy] = useState(false);
  const running = useRef(false);
  async function click(event) {
    if (off || running.current || (event.detail > 1 && !repeats)) return;
    setBusy(running.current = true);
    try {
      await job(event);
    } finally {
      setBusy(running.current = false);
    }
  }
  return html`<button type="button" aria-disabled=${off ? "true" : null} aria-busy=${isBusy ? "true" : null}
    onClick=${click} ...${rest}>${children}</button>`;
}

// A restarted server may answer before it has drawn a picture again.
function tryAgain({ target: image }) {
  const tries = (image.tries = (image.tries || 0) + 1);
  const ask = () => image.isConnected && !image.naturalWidth && image.setAttribute("src", image.getAttribute("src"));
  if (tries <= 8) setTimeout(ask, 250 * 2 ** tries);
}

// A browser goes on showing an image's old picture until the new one has come. The key makes it
// try again for any that failed while the server was away.
export const Picture = ({ of, ...rest }) =>
  html`<img key=${store.contacts} ...${rest} style=${{ "--shape": String(of.width / of.height) }} src=${of.url} onError=${tryAgain} draggable=${false} />`;

// Each front, then its own back. A back that they share comes once, at the end.
export const sides = ({ fronts, stories, back, backs = [back] }) => [
  ...fronts.flatMap((front, index) => {
    const part = fronts.length > 1 ? ` ${index + 1}` : "";
    return [[`Front${part}`, front], [`Back${part}`, stories[index]]];
  }),
  ["Back", !stories.length && backs[0]],
].filter(([, picture]) => picture);

export const Panel = ({ title, aside, color, children, ...rest }) => html`
  <section ...${rest} class=${classes("panel", rest.class)} style=${{ "--own": color || "var(--dark)" }}>
    <div class="band"><h2>${title}</h2>${aside}</div>
    ${children}
  </section>`;

export function Dialog({ name, title, tools, children, ...rest }) {
  const dialog = useRef();
  useLayoutEffect(() => {
    const opener = document.activeElement;
    dialog.current.showModal();
    return () => queueMicrotask(() => document.activeElement === document.body && opener.focus({ preventScroll: true }));
  }, []);
  const close = (event) => {
    event.preventDefault();
    closeLayer(name);
  };
  return html`
    <dialog ref=${dialog} id=${name} aria-labelledby="${name}-title" oncancel=${close}
      onClick=${(event) => event.target === dialog.current && close(event)} ...${rest}>
      <div class="inside">
        <header><h2 id="${name}-title">${title}</h2><div class="row">${tools}</div>
          <button type="button" class="gold" autofocus onClick=${close}>Close</button></header>
        ${children}
      </div>
    </dialog>`;
}

export function DropZone({ onFiles, children, ...rest }) {
  const [isOver, setOver] = useState(false);
  const handle = (isNowOver, then) => (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    event.stopPropagation();
    setOver(isNowOver);
    then?.(event);
  };
  return html`<div ...${rest} class=${classes(rest.class, isOver && "dropping")} onDragOver=${handle(true)}
    onDragLeave=${handle(false)} onDrop=${handle(false, (event) => dropped(event).then(onFiles))}>${children}</div>`;
}

export function FileButton({ onFiles, label, children, ...rest }) {
  const input = useRef();
  function chosen() {
    onFiles([...input.current.files]);
    input.current.value = "";
  }
  return html`<button type="button" aria-label=${label} onClick=${() => input.current.click()}>${children}</button>
    <input ref=${input} type="file" hidden onChange=${chosen} ...${rest} />`;
}

export async function copyDeck(id) {
  if (!report(await change("/api/decks/copy", { deck: id }))) return;
  go("cards");
  sayDone(`Your own copy is saved as ${store.state.deck.id}.`);
}

export function CopyOffer({ always }) {
  const { deck, target } = store.state;
  return (target?.refusal || always) && html`
    <p class="notice"><span>${target.refusal ? `${sentence(target.refusal)} You can print it as it is.` : "In a copy, every card is yours to change."}</span>
      <${Button} class="primary" job=${() => copyDeck(deck.id)}>Make an editable copy<//></p>`;
}
