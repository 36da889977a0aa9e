"""The `cards` section, which every system has, and families of cards that differ by a value."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Annotated, Any, Self

from pydantic import Field

from trapprint.model.located import Node, Pairs
from trapprint.model.phrases import VARIABLE, filled_in, joined
from trapprint.model.piece import Piece
from trapprint.model.problems import Problem, add_key
from trapprint.systems.common.illustrated import Illustrated
from trapprint.systems.contract import Section
from trapprint.validation import fields
from trapprint.validation.base import Model, Reading, named_nodes
from trapprint.validation.deck import Entry
from trapprint.validation.fields import AnyIcon, Copies, Line, OwnFile, Paragraphs

NAME, VALUE = "name of a card", "value on a card"  # contexts, for a translator
_FRAME_FIELDS = ("box", "corner", "footer", "house_rule", "large", "mark")
_NUMBER = re.compile(r"[+−]?(0|[1-9]\d{0,5})")


def read_value(node: object) -> str:
    """A value as it is printed: as typed, but with a real minus."""
    return re.sub(r"^[-–](?=\d)", "−", fields.line(node))


class Variant(Model):
    """What one value of a family changes."""

    SPELLINGS = Illustrated.SPELLINGS

    copies: Copies = 1
    text: Paragraphs = ""
    flavor: Paragraphs = ""
    caption: Line = ""
    icon: AnyIcon = None
    image: OwnFile = None


def _read_values(node: Node, reading: Reading) -> tuple[tuple[str, Variant], ...]:
    if isinstance(node, Pairs):
        named = [(name, rest) for name, rest in named_nodes(node, reading) if name is not None]
        return tuple((read_value(name), Variant.read(rest, reading)) for name, rest in named)
    return tuple((read_value(item), Variant.defaults()) for item in fields.items(node))


class Card(Illustrated):
    group = "card"

    subtitle: Line = Field("", description="A small line under the title.")
    value: Annotated[str, fields.read_as(read_value)] = Field(
        "",
        description="A number or word, printed large and in the corner. In the text, $value "
        "stands for it.",
    )
    values: Annotated[tuple[tuple[str, Variant], ...], fields.read_in_context(_read_values)] = (
        Field((), exclude=True, description="Makes one card for each value, as in 1, 2, 3, 5.")
    )
    unit: Line = Field("", description="What follows the large value, as d6 does in +2d6.")
    caption: Line = Field("", description="A word or two under the large value.")

    @property
    def label(self) -> str:
        return f"{self.name} {self.value}{self._spaced_unit}".strip()

    @property
    def _spaced_unit(self) -> str:
        """The unit, after a space if it is a word: 10 gold, but +2d6."""
        return f" {self.unit}" if re.match(r"[^\W\d]{2}", self.unit) else self.unit

    @property
    def number(self) -> int | None:
        return fields.integer(self.value) if _NUMBER.fullmatch(self.value) else None

    def variables(self) -> dict[str, str]:
        """What each `$name` in its text stands for."""
        return (
            {"value": self.worded_as(VALUE, self.value), "amount": self.value.lstrip("+−")}
            if self.value
            else {}
        )

    def worded(self, text: str, /, **variables: str) -> str:
        """One of its texts as it is printed."""
        return filled_in(text, variables)

    def worded_as(self, context: str, text: str) -> str:
        """Its name or its value, whose English may mean something else on another card."""
        return self.worded(text)

    def family(self) -> Sequence[Self]:
        members = [
            self.model_copy(
                update={key: getattr(variant, key) for key in variant.model_fields_set}
                | {"value": value, "values": ()}
            )
            for value, variant in self.values
        ]
        return [member._filled_in() for member in members or [self]]

    def _filled_in(self) -> Self:
        variables = self.variables()
        update = {key: self.worded(getattr(self, key), **variables) for key in ("text", "flavor")}
        # `values: 1, 2` with the text "+$value" is a bonus, and its card should say +1.
        signs = {match[1] for match in VARIABLE.finditer(self.text) if "value" in match.groups()}
        if signs == {"+"} and self.value.isdigit():
            update["value"] = f"+{self.value}"
        return self.model_copy(update=update)

    def face_data(self) -> dict[str, Any]:
        shown = self.value if self.number is not None else self.value[:1].upper() + self.value[1:]
        gap = self._spaced_unit.removesuffix(self.unit)
        value = shown and joined([self.worded_as(VALUE, shown), self.worded(self.unit)], gap)
        words = {key: self.worded(getattr(self, key)) for key in ("subtitle", "caption")}
        return {"name": self.worded_as(NAME, self.name), **words, "value": value}

    def as_json(self) -> dict[str, Any]:
        listed = super().as_json()
        del listed["value"]
        return listed | ({"value": self._json_value()} if self.value else {})

    def _json_value(self) -> int | str:
        return self.value if self.number is None else self.number

    def summary(self) -> str:
        return self.text


def check_card(card: Card, deck: Sequence[Entry]) -> Iterable[Problem]:
    if not card.value and (card.caption or card.unit):
        yield card.place_of("caption" if card.caption else "unit").warning(
            "no-value",
            f'"{card.name}" has a caption or unit, which is not printed without a value',
            add_key("value", 3, "{}, or use `subtitle`"),
        )
    if "$value" in card.text:
        yield card.place_of("text").warning(
            "no-value",
            f'"{card.name}" has $value in its text, but no value',
            add_key("values", "1, 2, 3"),
        )


def _pieces(card: Card, deck: Sequence[Entry]) -> Iterable[Piece]:
    piece = card.piece("card.html", card.face_data(), card.prose())
    # A template says `card.cost`. The names that the bundled frame gives a meaning stay its own.
    own = {key: value for key, value in card.extra.items() if key not in _FRAME_FIELDS}
    yield replace(piece, data=own | dict(piece.data), takes_own_template=True)


CARDS = Section("cards", Card, _pieces, check_card, ("no-value",))
