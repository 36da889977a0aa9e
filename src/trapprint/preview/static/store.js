// What the page knows, and where in it the GM is. Any update draws the page again.

const FORMER_VIEWS = { sheets: "print", trap: "add" }; // which a bookmark may still name

function readRoute() {
  const [view, query] = location.hash.slice(1).split("?");
  return { ...Object.fromEntries(new URLSearchParams(query)), view: FORMER_VIEWS[view] ?? view };
}

export const store = {
  state: null, // the open deck, as the server last told it
  forms: null,
  online: true,
  contacts: 0, // how often the server has been found, so that what failed meanwhile is asked again
  route: readRoute(),
  ticked: new Set(),
  query: "",
  group: null,
  reveal: null, // a card to scroll to
  batch: null, // traps that wait to be kept
  leftOut: new Set(), // those of them that are unticked
  source: null, // {files, wasPasted, only} that were read last, to read them another way
  editing: null, // the key of the draft whose form is shown
  discarded: null, // the last discard of a draft, to undo or redo
  toast: null,
  redraw() {},
};

export function update(changes) {
  Object.assign(store, changes);
  store.redraw();
}

export const link = (view, query = {}) => `#${view}?${new URLSearchParams(query)}`.replace(/\?$/, "");

export function go(view, query, { replace = false, layer = false } = {}) {
  history[replace ? "replaceState" : "pushState"]({ layer: layer || (replace && history.state?.layer) }, "", link(view, query));
  update({ route: readRoute() });
}

// A dialog is a step in the browser's history, so that Back closes it.
function withLayer(name, value, how) {
  const { view, [name]: _, ...query } = store.route;
  go(view, value == null ? query : { ...query, [name]: value }, how);
}

export const openLayer = (name, value) => withLayer(name, value, { layer: true, replace: name in store.route });
export const closeLayer = (name) => (history.state?.layer ? history.back() : withLayer(name, null, { replace: true }));

export function showCard(id) {
  update({ reveal: id });
  go("cards");
}

// A line at the foot of the page: {text} or {problems}, and perhaps an `action` of [label, job].
export const say = (toast) => update({ toast });

window.addEventListener("hashchange", () => update({ route: readRoute() }));
