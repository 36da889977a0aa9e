"""Converts a whole deck to the data of a new deck file, with notes on what to check."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from trapprint.formats.yaml_writer import Commented, Inline, named_entries
from trapprint.model.problems import Place, Problem, counted
from trapprint.systems.common.cards import Card
from trapprint.systems.common.traps import AnyTrap
from trapprint.systems.contract import Section
from trapprint.systems.conversion import header, prose
from trapprint.systems.conversion.carrying import Carrier
from trapprint.systems.conversion.scales import Scale, scales
from trapprint.systems.conversion.traps import TARGETS, convert_trap
from trapprint.systems.registry import SYSTEMS
from trapprint.systems.stat_block.trap import StatBlockTrap
from trapprint.systems.tables.entry import Table
from trapprint.validation.deck import Deck, Entry

# Every trap has these. A writer gives `text`.
_STORY = ("read_aloud", "clues", "table", "flavor")
_OTHERS = ("name", "subtitle", "text", "allow")
_LOOKS = [key for key in AnyTrap.model_fields if key not in (*_STORY, *_OTHERS)]
_MOST_NAMED = 3


@dataclass
class Conversion:
    deck: Deck
    to: str
    level: int | None
    carrier: Carrier
    # Each thing to check, with the entries that it is true of.
    remarks: dict[str, list[Entry]] = field(default_factory=lambda: defaultdict(list))
    deck_remarks: list[str] = field(default_factory=list)
    scales_used: dict[str, Scale] = field(default_factory=dict)

    def document(self) -> dict[str, Any]:
        system = SYSTEMS[TARGETS[self.to].system]
        allowed = {piece.origin: piece.allow for piece in self.deck.pieces}
        sections: dict[str, list[tuple[str, object]]] = defaultdict(list)
        left_out = []
        for entry in self.deck.entries:
            is_trap = isinstance(entry, AnyTrap)
            fitting = (
                each
                for each in system.sections
                if each.model is type(entry) or (is_trap and each.key == "traps")
            )
            if section := next(fitting, None):
                allow = allowed.get(entry.place, frozenset())
                sections[section.key].append((entry.name, self._entry(entry, section, allow)))
            else:
                left_out.append(entry.name)
        if left_out:
            cards, names = counted(len(left_out), "card"), prose.quoted(left_out, _MOST_NAMED)
            self.deck_remarks.append(f"Left out: {cards} of the card game ({names}).")
        credits = [self.deck.credit, *(each.credit for each in self.scales_used.values())]
        options = self.deck.options
        return {
            "title": self.deck.title,
            "system": system.name,
            "game": scales()[self.to].games[0] if system.name == StatBlockTrap.system else None,
            "credit": "; ".join(dict.fromkeys(filter(None, "; ".join(credits).split("; "))))
            or None,
            **header.about(self.deck, self.carrier, self.deck_remarks),
            **self.carrier.fields(options, type(options).model_fields),
            **header.design(self.deck, system.name, self.carrier, self.deck_remarks),
            **{key.replace("_", " "): named_entries(each) for key, each in sections.items()},
        }

    def _entry(self, entry: Entry, section: Section[Any], allow: frozenset[str]) -> object:
        fields, remarks = self._trap(entry) if isinstance(entry, AnyTrap) else self._other(entry)
        # A code of the old system's checks means nothing in the new one.
        old = {code for system in SYSTEMS.values() for s in system.sections for code in s.codes}
        codes = {code for code in allow if code in section.codes or code not in old}
        if codes:
            own = fields.get("allow")
            fields["allow"] = Inline(sorted({*codes, *(own.value.value if own else ())}))
        for remark in remarks:
            self.remarks[remark].append(entry)
        return Commented(fields, f"check: {' '.join(remarks)}") if remarks else fields

    def _trap(self, trap: AnyTrap) -> tuple[dict[str, Any], list[str]]:
        rules, change = convert_trap(trap, self.to, self.level)
        if not change.keeps_numbers:
            self.scales_used |= {
                each.scale.key: each.scale for each in (change.source, change.target)
            }
        reword = partial(prose.rewritten, change)
        story = self.carrier.fields(trap, _STORY, reword)
        if len(story.get("clues", ())) == 1:
            (story["clues"],) = story["clues"]
        looks = self.carrier.fields(trap, ["subtitle"], reword) | self.carrier.fields(trap, _LOOKS)
        if isinstance(trap, StatBlockTrap) and TARGETS[self.to].system != trap.system:
            looks.setdefault("icon", trap.looks.icon)  # which a stat block takes from its words
        self.deck_remarks += (
            each for each in dict.fromkeys(change.of_the_deck) if each not in self.deck_remarks
        )
        text = {"text": rules.pop("text", None) or None}
        return looks | rules | text | story, prose.remarks(change)

    def _other(self, entry: Entry) -> tuple[dict[str, Any], list[str]]:
        """A card or a table has no level to scale it from, so its numbers are only pointed out."""
        found: list[str] = []

        def noted(text: str) -> str:
            found.extend(prose.rules_numbers(text))
            return text

        keys = [key for key in type(entry).model_fields if key not in ("name", "allow", "table")]
        fields = self.carrier.fields(entry, keys)
        for key in ("text", "flavor"):
            noted(fields.get(key, ""))
        if isinstance(entry, Table):
            fields |= self.carrier.typed(entry.table, noted)
        has_own_numbers = found and type(entry) in (Table, Card)  # a game's own cards suit it
        return fields, [f"Left as it was: {prose.quoted(found)}."] if has_own_numbers else []

    def notes(self) -> Iterator[Problem]:
        hint = "the new file has this in a comment that starts with `check:`"
        for remark in self.deck_remarks:
            yield Place(self.deck.file).note("not-converted", remark.rstrip("."), hint)
        for remark, entries in self.remarks.items():
            names = prose.quoted((each.name for each in entries), _MOST_NAMED)
            yield entries[0].place.note("not-converted", f"{names}: {remark.rstrip('.')}", hint)
