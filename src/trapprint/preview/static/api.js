// Talks to the preview's server.

const UNREACHABLE = { message: "the preview is not running", hint: "run trapprint preview again" };

// Never throws: a failure is {failed: true, problems}.
export async function ask(path, body) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const failure = (problem) => ({ failed: true, problems: [{ severity: "error", ...problem }] });
  try {
    const response = await fetch(path, body === undefined ? {} : post);
    if (!response.headers.get("Content-Type")?.includes("json")) {
      return failure({ message: await response.text(), hint: "" });
    }
    return { ...(await response.json()), failed: !response.ok };
  } catch {
    return { ...failure(UNREACHABLE), unreachable: true };
  }
}

// Calls `onState` at each change, for as long as the page is open.
export async function follow(onState, onContact) {
  let version = "";
  for (;;) {
    const state = await ask(`/api/state?after=${version}`);
    onContact(!state.failed);
    if (state.failed) {
      version = "";
      await new Promise((resolve) => setTimeout(resolve, 1500));
    } else if (state.version !== version) {
      version = state.version;
      onState(state);
    }
  }
}

// Calls that come while `job` runs make it run once more, so typing never builds up a queue.
export function oneAtATime(job) {
  let running = false;
  let again = false;
  return async () => {
    again = true;
    if (running) return;
    running = true;
    try {
      while (again) {
        again = false;
        await job(() => again);
      }
    } finally {
      running = false;
    }
  };
}

// `aria-disabled`, since a button that is truly disabled loses the keyboard's focus.
export async function whileBusy(button, job) {
  if (button.ariaDisabled === "true") return;
  button.ariaDisabled = "true";
  try {
    await job();
  } finally {
    button.ariaDisabled = null;
  }
}

export function download(file) {
  Object.assign(document.createElement("a"), { href: file.url, download: file.name }).click();
}
