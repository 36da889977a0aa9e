// Errors, warnings and notes, in the page's own words.

import { Dialog } from "./parts.js";
import { go, showCard, store } from "./store.js";
import { html } from "./vendor/htm-preact.js";
import { capital, sentence } from "./words.js";

export const isError = (problem) => problem.severity === "error";

const hasForm = ({ code, cards, control }) => code !== "bad-yaml" && (cards?.length > 0 || Boolean(control));

// The file's own line is for a GM who wrote it by hand, so it is folded away where a form can mend it.
function InTheFile({ problem: { file, line, source, hint }, isOpen }) {
  return html`<details open=${isOpen}><summary>${isOpen ? `${file}, line ${line}` : "In the file"}</summary>
    ${!isOpen && html`<p>${file}, line ${line}</p>`}${source && html`<pre>${source}</pre>`}
    ${!isOpen && html`<p>${sentence(hint)}</p>`}</details>`;
}

// `lines` is "folded" or "open", for problems that come from a file. `action` gives each a button.
export function Problems({ of, lines, action, ...rest }) {
  return of?.length > 0 && html`<ul class="problems" ...${rest}>${of.map((problem) => {
    const isOpen = Boolean(problem.line) && (lines === "open" || (Boolean(lines) && !hasForm(problem)));
    return html`
      <li class="problem ${problem.severity}">
        <p><b class="unseen">${capital(problem.severity)}: </b>${sentence(isOpen ? problem.message : problem.says)}
          ${" "}<span class="hint">${sentence(isOpen && lines !== "open" ? problem.hint : problem.way_out)}</span> ${action?.(problem)}</p>
        ${lines && problem.line > 0 && html`<${InTheFile} problem=${problem} isOpen=${isOpen} />`}
        ${lines === "open" && !problem.line && problem.file && html`<p class="aside">${problem.file}</p>`}
      </li>`;
  })}</ul>`;
}

export function wayTo({ cards: [card], control }) {
  const button = (label, job) => html`<button type="button" class="link" onClick=${job}>${label}</button>`;
  if (control === "settings") return !store.state.target.refusal && button("Open the settings", () => go("settings"));
  if (control) return button("Open the print options", () => go("print"));
  if (!card) return null;
  const { target, held } = store.state;
  return target.refusal || held ? button("Show the card", () => showCard(card)) : button("Mend it", () => go("edit", { card }));
}

export function AllProblems() {
  const { problems } = store.state;
  const kinds = { error: "Errors, which stop the printing", warning: "Warnings", note: "Notes" };
  return html`<${Dialog} name="problems" class="drawer" title="What to look at">
    ${!problems.length && html`<p class="empty">Nothing is wrong.</p>`}
    ${Object.entries(kinds).map(([severity, title]) => {
      const these = problems.filter((problem) => problem.severity === severity);
      return these.length > 0 && html`<h3>${title}</h3><${Problems} of=${these} lines="folded" action=${wayTo} />`;
    })}
  <//>`;
}
