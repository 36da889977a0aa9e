// Talks to the preview's server.

import { say, store, update } from "./store.js";
import { useLayoutEffect, useRef, useState } from "./vendor/htm-preact.js";

const RETRY_MS = 1000;

export const failure = (says, wayOut = "") => ({ failed: true, problems: [{ severity: "error", says, way_out: wayOut }] });

// Never throws: a failure is {failed: true, problems}.
export async function ask(path, body) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  try {
    const response = await fetch(path, body === undefined ? {} : post);
    if (!response.headers.get("Content-Type")?.includes("json")) return failure(await response.text());
    if (response.status !== 503) return { ...(await response.json()), failed: !response.ok };
  } catch { /* said below */ }
  return { ...failure("trapprint is not running, so that was not done", "start it again"), unreachable: true };
}

// Asks for a change, and returns once the page shows it.
export async function change(path, body) {
  if (store.toast?.action) say(null); // its Undo would now undo this instead
  const answer = await ask(path, body);
  const state = answer.unreachable ? answer : await ask("/api/state");
  if (!state.failed) take(state);
  return answer;
}

export function report(answer) {
  if (answer.failed) say({ problems: answer.problems, unreachable: answer.unreachable });
  return !answer.failed;
}

export async function turn(redo) {
  const answer = await change("/api/undo", { deck: store.state.deck?.id ?? "", redo });
  if (report(answer)) say({ text: `${redo ? "Done again" : "Undone"}: ${answer.label}.` });
}

export const sayDone = (text) => say({ text, action: ["Undo", () => turn(false)] });

function take(state) {
  const isSameDeck = state.deck?.id === store.state?.deck?.id;
  const kept = state.cards.filter((card) => isSameDeck && (store.ticked.has(card.id) || store.ticked.has(card.was)));
  state.problems = state.problems.filter(({ code }) => code !== "empty-deck"); // every deck starts so
  update({ state, ticked: new Set(kept.map((card) => card.id)), ...(isSameDeck ? {} : { query: "", group: null }) });
}

// Follows the deck for as long as the page is open. `onContact` runs each time the server is found.
export async function follow(onContact) {
  for (let run = null; ;) {
    let state = await ask(`/api/state?after=${run ? store.state.version : ""}`);
    if (state.failed) {
      run = null;
      update({ online: false });
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    } else if (state.run === run) {
      if (state.version !== store.state.version) take(state);
    } else {
      const was = store.state;
      if (was?.deck && !state.deck && was.run !== state.run && was.folder === state.folder) {
        await ask("/api/decks/open", { deck: was.deck.id }); // started again with no deck named
        state = await ask("/api/state");
      }
      const forms = await ask("/api/forms");
      if (state.failed || forms.failed) continue;
      run = state.run;
      await onContact(state);
      take(state);
      update({ forms, online: true, contacts: store.contacts + 1, toast: store.toast?.unreachable ? null : store.toast });
    }
  }
}

// The last answer to a request, and whether a newer one is awaited. Only one is on its way at a
// time, so typing never builds up a queue. It is asked again when `signs` change.
export function useAnswer(path, body, signs = []) {
  const [got, setGot] = useState({});
  const job = useRef({}).current;
  const key = JSON.stringify([path, body, signs, store.contacts]);
  job.wanted = { key, path, body };
  useLayoutEffect(() => () => { job.wanted = {}; }, []);
  useLayoutEffect(() => {
    if (job.isRunning) return;
    (async () => {
      job.isRunning = true;
      for (let asked = {}; job.wanted.path && job.wanted.key !== asked.key;) {
        asked = job.wanted;
        setGot({ key: asked.key, answer: await ask(asked.path, asked.body) });
      }
      job.isRunning = false;
    })();
  }, [key]);
  return [got.answer, Boolean(path) && got.key !== key];
}

export function download(file) {
  Object.assign(document.createElement("a"), { href: file.url, download: file.name }).click();
}
