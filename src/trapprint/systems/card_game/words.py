"""The rules in words, from decks/rules/card-game-words.yaml, and the tables that go with them."""

from collections.abc import Mapping
from functools import cache
from itertools import pairwise
from typing import Any

from trapprint.model.phrases import Phrase, joined, phrase
from trapprint.model.piece import Icon
from trapprint.systems.card_game import terms
from trapprint.systems.card_game.rules import Rules
from trapprint.systems.common.rules import RulesPart, Words


class RulesInWords(RulesPart):
    skill_roll_note: Words
    reroll_note: Words
    defeat_note: Words
    actions: dict[Words, Words]
    order_of_play: dict[Words, Words]
    order_if_no_row_defeats: dict[Words, Words]
    gm_reminders: dict[Words, Words]
    player_turn: dict[Words, Words]
    player_note: Words
    springs: dict[Words, Words]
    spring_in_short: Words
    mods_and_options: tuple[dict[str, Words], ...]


@cache
def words() -> RulesInWords:
    return RulesInWords.bundled("card-game-words")


def filled(value: Any, rules: Rules) -> Any:
    """Some data, with the names and numbers of `rules` in each of its phrases."""
    if isinstance(value, RulesPart):
        value = dict(value)
    if isinstance(value, Mapping):
        return {filled(key, rules): filled(inner, rules) for key, inner in value.items()}
    if isinstance(value, list | tuple):
        return [filled(inner, rules) for inner in value]
    return rules.worded(value) if isinstance(value, Phrase) else value


def skill_roll_note(rules: Rules) -> str:
    said = words()
    notes = {
        said.skill_roll_note: True,
        said.reroll_note: rules.allows_a_reroll,
        said.defeat_note: rules.a_roll_can_defeat,
    }
    return joined((rules.worded(note) for note, applies in notes.items() if applies), " ")


def _in_words(rules: Rules) -> dict[str, Any]:
    """The words, less any about a row that the skill-roll table does not have."""
    said: dict[str, Any] = filled(words(), rules)
    del said["reroll_note"], said["defeat_note"]
    other_end = said.pop("order_if_no_row_defeats")
    if not rules.a_roll_can_defeat:
        said["order_of_play"] |= other_end
    return said | {"skill_roll_note": skill_roll_note(rules)}


def tables(rules: Rules) -> dict[str, Any]:
    """All that the reference sheets and the rulebook say of the rules."""
    methods = [
        {
            "name": rules.names[key],
            "icon": Icon(method.icon),
            "color": method.color,
            "path": rules.names[method.path],
            "covers": method.covers,
            "earns": joined(method.earns, ", "),
            "risks": phrase("Any") if method.risks == "any" else joined(method.risks, ", "),
            "skills": [skills[key] for skills in rules.skills.values()],
        }
        for key, method in rules.methods.items()
    ]
    starts = sorted(set(map(rules.least_difficulty_for, range(1, rules.most_paths + 1))))
    spans = [f"{a}–{b - 1}" if a < b - 1 else str(a) for a, b in pairwise(starts)]
    spans.append(f"{starts[-1]}+")
    return {
        **_in_words(rules),
        "methods": methods,
        "games": list(rules.skills),
        "skill_roll": [row.model_dump() for row in rules.skill_roll],
        "grades": [{"from": least, "name": name} for least, name in rules.grades.items()],
        "limits": {span: rules.path_limit(at) for span, at in zip(spans, starts, strict=True)},
        "areas": {
            rules.choices[key]: phrase("all within $reach", reach=rules.reach[key])
            if key in rules.reach
            else phrase("whoever rolled")
            for key in terms.AREAS
        },
        "ranges": {
            rules.choices[key]: rules.reach.get(key, phrase("all that it sees"))
            for key in terms.RANGES
        },
    }
