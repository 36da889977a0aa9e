"""The skill-roll table. Only a row's words are written down, and its numbers are read from them."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pydantic import Field

from trapprint.systems.common.rules import RulesPart, Words

FARTHEST = 999  # the margin that an open end such as 20+ stands for

_VERB = r"(?:take|play|expose)"
_ACTIONS = rf"(?:may )?({_VERB}(?:(?:,| or|, or) {_VERB})*)(?: up to)? (\d\d?)(?: cards?)?"
_MORE = r"takes or plays (\d\d?) more(?: at once)?"
_BETWEEN_CLAUSES = re.compile(r"[;.]|,? or (?=spring)|, (?=may|the gm|next)")


@dataclass(frozen=True)
class Plays:
    """What a row allows, as numbers."""

    gm_may: tuple[str, ...] = ()
    gm_actions: int = 0
    may_spring: bool = False
    player_may: tuple[str, ...] = ()
    player_actions: int = 0
    player_answers: int = 0  # more to take or play, if the GM has played
    next_roll: int = 0
    may_reroll: bool = False
    reroll_costs: int = 0  # more for the GM to take or play
    defeats_trap: bool = False


class Outcome(RulesPart):
    """A row of the table."""

    least_margin: int = Field(alias="from")
    by: str
    color: str
    gm: Words
    player: Words

    @property
    def is_failure(self) -> bool:
        return self.least_margin < 0

    @property
    def result(self) -> str:
        return "Failed" if self.is_failure else "Passed"

    @cached_property
    def without_effect(self) -> "Outcome":
        return Outcome.model_construct(
            least_margin=self.least_margin,
            by=self.by,
            color=self.color,
            gm="Nothing",
            player="Nothing",
        )

    @cached_property
    def plays(self) -> Plays:
        found: dict[str, Any] = {}
        for side in ("gm", "player"):
            for clause in clauses(getattr(self, side)):
                found |= meaning(side, clause) or {}
        return Plays(**found)


def clauses(words: str) -> list[str]:
    plain = re.sub(r"[*†]", "", words.lower().replace("−", "-").replace("–", "-"))
    return [clause for part in _BETWEEN_CLAUSES.split(plain) if (clause := " ".join(part.split()))]


def meaning(side: str, clause: str) -> dict[str, Any] | None:
    """The fields of Plays that one clause of a side's column sets, or None if it is not known."""
    if clause in ("nothing", "-"):
        return {}
    if (match := re.fullmatch(_ACTIONS, clause)) and (side == "player" or "expose" not in clause):
        return {f"{side}_may": tuple(re.findall(_VERB, match[1])), f"{side}_actions": int(match[2])}
    if side == "gm":
        if re.fullmatch(r"(may )?spring( the trap)?( now)?", clause):
            return {"may_spring": True}
        match = re.fullmatch(rf"if so,? the player {_MORE}", clause)
        return match and {"player_answers": int(match[1])}
    if re.fullmatch(r"(may )?reroll", clause):
        return {"may_reroll": True}
    if re.fullmatch(r"(the )?trap (is )?defeated", clause):
        return {"defeats_trap": True}
    if match := re.fullmatch(r"next roll (?:is )?(?:at )?([-+]\d\d?)", clause):
        return {"next_roll": int(match[1])}
    match = re.fullmatch(rf"the gm (?:then )?{_MORE}", clause)
    return match and {"reroll_costs": int(match[1])}
