// What is typed into a form and not saved yet, with its own undo. It is kept both in the browser
// and by the server, so it outlives either.

import { ask } from "./api.js";
import { say, store, update } from "./store.js";

const MOST_STEPS = 50;
const STEPS_KEPT = 10; // through a reload
const SEND_AFTER_MS = 400;

let drafts = {}; // by key. One that is saved or discarded has only the time when it `changed`
let home = "";
let timer = null;
const unsent = new Set();

function filled(value) {
  if (typeof value !== "object" || value === null) return String(value ?? "").trim() || null;
  const parts = Object.entries(value).map(([key, each]) => [key, filled(each)]).filter(([, each]) => each);
  return parts.length ? parts.sort() : null;
}

export const isBlank = (value) => !filled(value);
export const keyOf = ({ deck, kind, at }) => JSON.stringify([deck, kind, at?.file, at?.name, at?.nth]);
export const isChanged = (draft) => Boolean(draft?.values) && JSON.stringify(draft.values) !== JSON.stringify(draft.base) &&
  (Boolean(draft.at) || !isBlank(draft.values));
export const draftAt = (key) => (drafts[key]?.values ? drafts[key] : null);
export const unfinished = () =>
  Object.values(drafts).filter((draft) => isChanged(draft) && draft.deck === store.state.deck?.id && draft.kind !== "deck");
export const asSent = ({ deck, kind, at, base, values }) => ({ deck, kind, at, base, values });

const lasting = (draft) =>
  (isChanged(draft) ? { ...draft, past: draft.past.slice(-STEPS_KEPT), future: [] } : { changed: draft.changed });

function merge(others) {
  for (const [key, draft] of Object.entries(others ?? {})) if (draft.changed > (drafts[key]?.changed ?? 0)) drafts[key] = draft;
}

async function send() {
  const keys = [...unsent];
  unsent.clear();
  const answer = await ask("/api/drafts", { drafts: Object.fromEntries(keys.map((key) => [key, lasting(drafts[key])])) });
  if (answer.failed) keys.forEach((key) => unsent.add(key));
  merge(answer.drafts);
}

// A browser may refuse its storage, or have none left.
export function stored(name, value) {
  try {
    if (value !== undefined) localStorage.setItem(name, JSON.stringify(value));
    return value ?? JSON.parse(localStorage.getItem(name));
  } catch {
    return null;
  }
}

export async function loadDrafts({ folder }) {
  if (home !== `drafts ${folder}`) {
    drafts = {};
    unsent.clear();
  }
  home = `drafts ${folder}`;
  merge(stored(home));
  Object.keys(drafts).filter((key) => drafts[key].changed).forEach((key) => unsent.add(key));
  await send();
}

function put(key, draft) {
  drafts[key] = { ...draft, changed: Math.max(Date.now(), (drafts[key]?.changed ?? 0) + 1) };
  stored(home, { ...stored(home), [key]: lasting(drafts[key]) });
  unsent.add(key);
  clearTimeout(timer);
  timer = setTimeout(send, SEND_AFTER_MS);
  update({});
}

// Starts from what the file has, unless there is unfinished work on this entry.
export function begin(opened) {
  const key = keyOf(opened);
  const isCurrent = JSON.stringify(drafts[key]?.base) === JSON.stringify(opened.base);
  if (!isChanged(drafts[key]) && !isCurrent) drafts[key] = { ...asSent(opened), past: [], future: [], changed: drafts[key]?.changed };
  return key;
}

// Typing on in one box is one step, so it gives the same `run` each time.
export function edit(key, values, label, run = null) {
  const draft = drafts[key];
  const goesOn = run && draft.run === run;
  const past = goesOn ? draft.past : [...draft.past, { label, values: draft.values }].slice(-MOST_STEPS);
  put(key, { ...draft, values, past, future: [], run });
}

export function step(key, redo) {
  const draft = drafts[key];
  const [from, to] = redo ? ["future", "past"] : ["past", "future"];
  const { label, values } = draft[from].at(-1);
  put(key, { ...draft, values, run: null, [from]: draft[from].slice(0, -1), [to]: [...draft[to], { label, values: draft.values }] });
}

export const rebase = (key, base) => put(key, { ...drafts[key], base });
export const forget = (key) => put(key, {});

export function discard(key) {
  const draft = drafts[key];
  const offer = (redo, job) => update({ discarded: { redo, job, key, changed: drafts[key].changed, edition: store.state.edition } });
  const restore = () => {
    put(key, draft);
    offer(true, () => discard(key));
    say({ text: "Your changes are back." });
  };
  forget(key);
  if (!isChanged(draft)) return;
  offer(false, restore);
  say({ text: "Your changes are discarded.", action: ["Undo", restore] });
}

// The way to undo or redo the last discard, for as long as neither that draft nor the deck has changed.
export function turningOfDiscard(redo) {
  const { discarded: last, state } = store;
  return last?.redo === redo && last.edition === state.edition && last.changed === drafts[last.key]?.changed && last.job;
}

window.addEventListener("storage", (event) => {
  if (event.key !== home) return;
  merge(stored(home));
  update({});
});
