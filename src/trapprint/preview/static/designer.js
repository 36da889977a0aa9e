// Keeps the card, the rules check, the odds and the YAML in step with the form.

import { ask, oneAtATime } from "./api.js";
import { byId, capital, counted, showPictures, sides } from "./dom.js";
import { trapForm } from "./form.js";
import { clearSaved, offerSaving } from "./keeping.js";
import { oddsTable } from "./odds.js";
import { showProblems } from "./problems.js";

// Returns a function that brings the results up to date, or null if the server is not there.
export async function startDesigner(onSaved) {
  const choices = await ask("/api/trap/choices");
  if (choices.failed) return null;
  const found = { rules: [], card: [] };

  function showVerdict() {
    const problems = [...found.rules, ...found.card];
    const errors = problems.filter((problem) => problem.severity === "error").length;
    byId("verdict").textContent = errors ? `${counted(errors, "thing")} to mend` : "Legal, and ready to play";
    byId("verdict").className = errors ? "bad" : "good";
    showProblems(byId("trap-problems"), problems);
    form.markErrors(problems);
  }

  const check = oneAtATime(async (isOutdated) => {
    const answer = await ask("/api/trap/check", form.read());
    if (isOutdated()) return;
    found.rules = answer.problems;
    showVerdict();
    byId("odds").classList.toggle("old", !answer.facts);
    if (answer.failed) return;
    byId("yaml").textContent = answer.yaml;
    const { facts } = answer;
    byId("facts").textContent = facts
      ? `${capital(facts.grade)}: up to ${counted(facts.path_limit, "Path")} for each Type, and the GM starts with ${counted(facts.gm_hand, "card")}.`
      : "10 is very easy, 20 normal and 40 nasty.";
    if (!facts) return;
    form.showDerived(facts.paths);
    byId("odds").replaceChildren(oddsTable(answer.odds, choices.icons));
  });

  const draw = oneAtATime(async (isOutdated) => {
    const card = byId("trap-card");
    const trap = form.read();
    card.ariaBusy = "true";
    const answer = await ask("/api/trap/card", trap);
    card.ariaBusy = isOutdated();
    card.classList.toggle("old", !answer.fronts?.length);
    const alt = (index) => answer.stories.length
      ? `${index % 2 ? "Back of " : ""}${trap.name}, card ${Math.floor(index / 2) + 1}`
      : `${trap.name}, card ${index + 1}`;
    if (answer.fronts?.length) showPictures(card, sides(answer), alt);
    // The rules check has already said so, if the server can't be reached.
    found.card = answer.problems.filter((problem) => problem.code);
    showVerdict();
  });

  const update = () => Promise.all([check(), draw()]);
  const form = trapForm(choices, () => {
    clearSaved();
    update();
  });
  form.start();
  offerSaving(form, onSaved);
  return update;
}
