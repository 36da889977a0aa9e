// An icon, chosen by searching for it.

import { useAnswer } from "../api.js";
import { DropZone, FileButton, Glyph } from "../parts.js";
import { html, useState } from "../vendor/htm-preact.js";
import { counted } from "../words.js";

export function IconBox({ form, field, path, value = "", own }) {
  const [words, setWords] = useState(null); // null while the list is shut
  const [found, isSearching] = useAnswer("/api/icons", { words: words ?? "", chosen: value });
  const onFiles = (files) => form.attach(path, field, files);
  function choose(name) {
    form.do(path, name, "choose the icon");
    setWords(null);
    document.getElementById(own.id).focus();
  }
  function onKeyDown(event) {
    if (words === null || !["Escape", "Enter"].includes(event.key) || event.target.matches("button")) return;
    event.preventDefault();
    if (event.key === "Escape" || !words.trim()) setWords(null);
    else if (!isSearching) choose(found.icons?.[0]?.[0] ?? words); // which may name one of the deck's own
  }
  // Words that are left in the box stay there, to be judged like any other value.
  function shut(event) {
    if (event.currentTarget.contains(event.relatedTarget) || !document.hasFocus()) return;
    if (words?.trim() && words !== value) form.do(path, words, "choose the icon");
    setWords(null);
  }
  return html`
    <div class="icon-box" onKeyDown=${onKeyDown} onfocusout=${shut}>
      <${DropZone} class="joined" onFiles=${onFiles}>
        <span class="chosen"><${Glyph} of=${found?.chosen} /></span>
        <input ...${own} placeholder="Search, as in spider" value=${words ?? value} aria-expanded=${String(words !== null)} role="combobox"
          aria-controls="${own.id}-list" onClick=${() => setWords(words ?? (own["aria-invalid"] ? value : ""))} onFocus=${(event) => event.target.select()} onInput=${(event) => setWords(event.target.value)} />
        ${value && html`<button type="button" aria-label="Clear the icon" onClick=${() => choose("")}>×</button>`}
        <${FileButton} onFiles=${onFiles} label="Choose a file for ${field.label}">File…<//>
      <//>
      ${words !== null && found?.icons && html`
        <div id="${own.id}-list" class="icons" role="group" aria-label="Icons" onMouseDown=${(event) => event.preventDefault()}>
          ${found.icons.map(([name, glyph]) => html`<button type="button" key=${name} onClick=${() => choose(name)}><${Glyph} of=${glyph} /><small>${name.replaceAll("-", " ")}</small></button>`)}
          <p class="aside">${!found.icons.length ? "No icon has that name. Try another word." : found.more > 0 && `${counted(found.more, "more icon")}: type a word to narrow them down.`}</p>
        </div>`}
    </div>`;
}
