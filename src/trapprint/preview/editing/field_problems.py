"""Which field of a form each problem belongs beside."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from trapprint.model.problems import Problem
from trapprint.preview.editing.drafts import Proposal
from trapprint.preview.editing.values import places_of
from trapprint.preview.reporting import shown
from trapprint.preview.wording import label_of, page_words


def beside_fields(
    problems: Iterable[Problem], made: Proposal, rules: Sequence[str]
) -> Iterable[dict[str, object]]:
    """Each problem with the path of its field, and without the name of the entry being edited.

    `rules` are the codes of the game's own checks, which a GM may switch off.
    """
    places = [
        ((place.line, place.column or 0), path)
        for place, path in places_of(made.model, made.entry)
        if place.line
    ]
    name = re.escape(" ".join(made.entry.title.split()))
    for problem in problems:
        spot = (problem.line or 0, problem.column or 0)
        is_whole_line = spot[1] <= 1
        above = [at for at in places if at[0] <= spot or (is_whole_line and at[0][0] == spot[0])]
        path = max(reversed(above), key=lambda at: at[0])[1] if above else ()
        message = re.sub(
            rf'^"{name}"(: )?', lambda found: "" if found[1] else "it", problem.message
        )
        missing = re.fullmatch(r"([a-z ]+) is missing", message)
        words = page_words()["problems"].get(problem.code, {})
        key = missing[1].replace(" ", "_") if missing else words.get("field")
        is_of_the_entry = problem.place == made.entry.place or not problem.line
        if is_of_the_entry and (key or not message.startswith("name ")):
            path = (*_part_of(made, key), key) if key else ()
            path = path or (("table",) if made.model.OTHER_KEYS else ())
        elif key and (parts := [n for n, each in enumerate(path) if isinstance(each, int)]):
            path = (*path[: parts[-1] + 1], key)
        if path and message.startswith(f"{(last := str(path[-1])).replace('_', ' ')} "):
            message = label_of(last) + message[len(last) :]
        is_missing = problem.code == "missing-key" or "is missing" in words
        may_stay = problem.code in rules and problem.severity != "note" and not is_missing
        extra = {"field": path, "is_missing": is_missing, "allow": may_stay and problem.code}
        yield shown(replace(problem, message=message)) | extra


def _part_of(made: Proposal, key: str) -> tuple[object, ...]:
    """The way to a lone Type's field, whose problems stand at the trap's own line."""
    return () if key in made.model.model_fields or not made.model.PARTS else ("types", 0)
