// A problem, with its place, its line and the way out.

import { capital, el, whenChanged } from "./dom.js";

const withCode = (text) => text.split("`").map((part, index) => (index % 2 ? el("code", {}, part) : part));

function problemItem(problem, extra) {
  const place = problem.file && [problem.file, problem.line && `line ${problem.line}`].filter(Boolean).join(", ");
  const startsWithCommand = problem.message.startsWith("trapprint");
  return el("li", { class: `problem ${problem.severity}` },
    el("p", { class: "place" }, el("b", {}, problem.severity), place),
    el("p", {}, startsWithCommand ? problem.message : capital(problem.message)),
    problem.file && problem.source && el("pre", {}, problem.source.trim()),
    el("p", { class: "hint" }, withCode(capital(problem.hint)), extra && " ", extra));
}

export function showProblems(list, problems, extra = () => null) {
  whenChanged(list, problems, () =>
    list.replaceChildren(...problems.map((problem) => problemItem(problem, extra(problem)))));
}
