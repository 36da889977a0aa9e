"""A trap of any game, kept in that game's own words."""

import re
from collections.abc import Mapping
from typing import Annotated

from pydantic import Field

from trapprint.model.located import Node, Pairs, is_empty
from trapprint.model.phrases import joined, phrase
from trapprint.model.problems import Invalid
from trapprint.systems.common.rules import Looks
from trapprint.systems.common.traps import AnyTrap
from trapprint.systems.stat_block.rules import Game, Rules
from trapprint.validation import fields
from trapprint.validation.base import Reading, named_nodes
from trapprint.validation.fields import or_none, read_as, read_in_context


def _read_target(node: object) -> int | str:
    """A number where it is one; a formula, or another game's test, stays as it was typed."""
    typed = fields.line(node)
    number = re.fullmatch(r"(?i)(?:dc ?)?(\d{1,3})", typed)
    return int(number[1]) if number else typed


def _read_details(node: Node, reading: Reading) -> dict[str, str]:
    if not isinstance(node, Pairs):
        raise Invalid("needs a label for each value", "write it as `details: {Price: 500 gp}`")
    details = {}
    for label, value in named_nodes(node, reading):
        with reading.catching(value.place, label or ""):
            if not is_empty(value):
                details[fields.line(label)] = fields.line(value)
    return details


Target = Annotated[int | str | None, read_as(or_none(_read_target))]
Words = Annotated[str | None, read_as(fields.line)]


class StatBlockTrap(AnyTrap):
    system = "stat-block"
    SPELLINGS = {
        **AnyTrap.SPELLINGS,
        **dict.fromkeys(("cr", "challenge_rating"), "rating"),
        **dict.fromkeys(("search", "search_dc", "perception", "perception_dc"), "detect"),
        **dict.fromkeys(("disable", "disable_device", "disable_device_dc"), "disarm"),
        "effect": "text",
        "kind": "type",
    }

    game: fields.Line = Field(
        "", description="d20 3.5, Pathfinder 1e or 5e, for that game's labels; or any other name."
    )
    rating: Annotated[str | None, read_as(or_none(fields.line))] = Field(
        None, description="How dangerous it is, as in 3, 1/2 or Level 4."
    )
    type: Words = Field(None, description="What sort of trap it is, as in mechanical or magic.")
    detect: Target = Field(None, description="The number that finds it, or the test in words.")
    disarm: Target = Field(None, description="The number that disarms it, or the test in words.")
    trigger: Words = Field(None, description="What sets it off.")
    duration: Words = Field(None, description="How long it goes on.")
    reset: Words = Field(None, description="How it is made ready again.")
    bypass: Words = Field(None, description="The safe way past it.")
    details: Annotated[Mapping[str, str], read_in_context(_read_details)] = Field(
        {}, description="Any other labelled values, as in Price: 500 gp."
    )

    @property
    def rules(self) -> Rules:
        rules: Rules = self._rules
        return rules

    @property
    def labels(self) -> Game:
        return self.rules.game(self.game)

    @property
    def looks(self) -> Looks:
        return self.rules.looks(self.name, self.text, self.type or "", self.rating or "")

    @property
    def shown_rating(self) -> str:
        is_cr = self.labels.has_cr and (self.rating or "")[:1].isnumeric()
        return phrase("CR $rating", rating=self.rating) if is_cr else self.rating or ""

    def targets(self) -> dict[str, str]:
        """What finds it and what disarms it, under its game's names for them."""
        stated = {self.labels.detect: self.detect, self.labels.disarm: self.disarm}
        return {
            label: phrase("DC $number", number=target)
            if self.labels.is_d20 and str(target)[0].isdigit()
            else str(target)
            for label, target in stated.items()
            if target not in (None, "")
        }

    def workings(self) -> dict[str, str]:
        stated = {
            phrase("Trigger"): self.trigger,
            phrase("Duration"): self.duration,
            phrase("Reset"): self.reset,
            phrase("Bypass"): self.bypass,
        }
        return {label: words for label, words in stated.items() if words}

    def facts(self) -> dict[str, str]:
        """Its labelled fields as they are printed."""
        opening = {phrase("Rating"): self.shown_rating, phrase("Type"): self.type or ""}
        facts: dict[str, str] = {label: words for label, words in opening.items() if words}
        facts |= self.targets() | self.workings()
        for label, words in self.details.items():
            facts[label] = joined([facts.get(label), words], "; ")
        return facts

    def summary(self) -> str:
        targets = (joined(pair, " ") for pair in self.targets().items())
        return joined([self.shown_rating, *targets])
