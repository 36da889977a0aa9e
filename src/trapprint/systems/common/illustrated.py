"""What every printed entry has: text, a picture, a colour and a back."""

import re
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, ClassVar

from pydantic import Field

from trapprint.model.located import Items, Node, Pairs, plain_key
from trapprint.model.piece import Icon, No, Piece, Prose, Row
from trapprint.model.problems import Invalid
from trapprint.systems.common.backs import BackField, back_piece, is_pile
from trapprint.systems.common.rules import common
from trapprint.validation.deck import Entry
from trapprint.validation.fields import AnyIcon, Color, OwnFile, Paragraphs, read_as, text


def _typed(node: Node) -> object:
    """An `extra` value as a template sees it: a number is an int, and "no" is false."""
    if isinstance(node, Items):
        return [_typed(item) for item in node.values]
    typed = text(node)
    if re.fullmatch(r"0|-?[1-9]\d{0,8}", typed):
        return int(typed)
    return No(typed) if typed.lower() in ("no", "false") else typed


def _read_extra(node: Node) -> dict[str, object]:
    if not isinstance(node, Pairs):
        raise Invalid("needs a name for each value", "write it as `extra: {cost: 3}`")
    return {plain_key(key): _typed(value) for key, value in node.pairs}


class Illustrated(Entry):
    SPELLINGS = {"colour": "color", "flavour": "flavor", "art": "image", "description": "text"}
    NULL_IS_NONE: ClassVar[tuple[str, ...]] = ("back",)

    text: Paragraphs = Field(
        "",
        description="What it says or does. It takes **bold**, *italic*, lists, tables and "
        ":icon-name:.",
    )
    flavor: Paragraphs = Field("", description="A line in italics, after the text.")
    icon: AnyIcon = Field(None, description="A name from `trapprint icons`, or an image file.")
    image: OwnFile = Field(
        None,
        description="Its art: a PNG, JPEG, WebP or SVG file. It is cropped to its place, and "
        "under 150 dpi is a warning.",
    )
    color: Color = Field(
        None,
        description="Any CSS colour, such as teal or #1f5a96. The title turns black or white to "
        "suit.",
    )
    back: BackField = Field(
        None,
        description="A title for its back, an image file, or none. The card game's own backs are "
        "path, type, game master and player.",
    )
    extra: Annotated[Mapping[str, Any], read_as(_read_extra)] = Field(
        {}, description="Values under names of your own, for your template to print."
    )

    def prose(self) -> list[Prose]:
        parts = [Prose(self.text), Prose(self.flavor, role="flavor")]
        return [part for part in parts if part.source]

    def piece(
        self,
        template: str,
        data: Mapping[str, Any],
        flow: Sequence[Prose | Row],
        *,
        icon: str | None = None,
        color: str | None = None,
        pile: str | None = None,
    ) -> Piece:
        """Its card. `icon`, `color` and `pile` stand where the entry states none of its own."""
        looks = {
            "name": self.name,
            "icon": self.icon or (Icon(icon) if icon else None),
            "image": self.image,
            "color": self.color or color or common().color,
        }
        return Piece(
            template,
            {**looks, **data, "extra": self.extra},
            flow,
            back=back_piece(self.back or pile),
            names_its_back=self.back is not None,
            copies=self.copies,
            group=self.group,
            kind=self.noun,
            shuffled=is_pile(pile) or is_pile(self.back),
            origin=self.place,
        )
