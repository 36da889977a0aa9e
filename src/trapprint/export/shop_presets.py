"""What a print shop asks for, read from a preset file."""

import re
from collections.abc import Iterator
from math import ceil
from pathlib import Path
from typing import Annotated

from trapprint.export.raster import Pixels
from trapprint.export.shop_checks import SafeZone
from trapprint.formats.yaml_file import read_settings
from trapprint.model.located import Items, Node
from trapprint.model.problems import DeckError, Invalid, Problem, errors, listed
from trapprint.model.sizes import CARDS, MM_PER_INCH, Rect, Size, read_size, size_name, typed_size
from trapprint.validation import fields
from trapprint.validation.base import Model, Reading
from trapprint.validation.fields import Line, read_as
from trapprint.validation.options import PrintOptions

_SAME_CARD = 0.05  # millimetres
_NO_PIXELS = Pixels(0, 0)


def _pixels(node: object) -> Pixels:
    match = re.fullmatch(r"([1-9]\d{1,3}) ?[x×] ?([1-9]\d{1,3})", fields.line(node))
    if not match:
        raise Invalid(f'"{node}" is not a size in pixels', "write width x height, as in 825 x 1125")
    return Pixels(int(match[1]), int(match[2]))


class ShopSize(Model):
    cards: Annotated[
        tuple[Size, ...], fields.list_of(lambda node: read_size(fields.line(node), CARDS))
    ] = ()
    file: Annotated[Pixels, read_as(_pixels)] = _NO_PIXELS
    trim: Annotated[Pixels, read_as(_pixels)] = _NO_PIXELS
    safe: Annotated[Pixels, read_as(_pixels)] = _NO_PIXELS

    def centred(self, inner: Pixels) -> Rect:
        """Where the trim or the safe zone lies in the file, in pixels."""
        left, top = (self.file.width - inner.width) / 2, (self.file.height - inner.height) / 2
        return Rect(0, 0, *inner).moved(left, top)


def _sizes(node: Node, reading: Reading) -> tuple[ShopSize, ...]:
    nodes = node.values if isinstance(node, Items) else (node,)
    return tuple(ShopSize.read(each, reading) for each in nodes)


class Shop(Model):
    STAND_INS = {"title": "(no title)"}

    title: Line
    dpi: Annotated[int, read_as(fields.within(72, 1200))] = 300
    sizes: Annotated[tuple[ShopSize, ...], fields.read_in_context(_sizes)] = ()

    def size_for(self, options: PrintOptions) -> ShopSize:
        """Raises DeckError if the preset has no size for the deck's cards."""
        for size in self.sizes:
            for card in size.cards:
                if all(abs(a - b) < _SAME_CARD for a, b in zip(card, options.card, strict=True)):
                    return size
        known = [typed_size(card, CARDS) for size in self.sizes for card in size.cards]
        problem = options.place_of("card").error(
            "no-shop-size",
            f"the preset for {self.title} has no size for {size_name(options.card, CARDS)} cards",
            f"use --card {listed(known, 'or')}, or write a preset as docs/publishing.md shows",
        )
        raise DeckError([problem])

    def safe_zone(self, size: ShopSize) -> SafeZone:
        inside = ((trim - safe) / 2 for trim, safe in zip(size.trim, size.safe, strict=True))
        return SafeZone(self.title, *(pixels * MM_PER_INCH / self.dpi for pixels in inside))

    def options_for(self, size: ShopSize, options: PrintOptions) -> PrintOptions:
        """Options that lay the design out for the shop's trim, with bleed to fill its file."""
        trim, mm = size.centred(size.trim), MM_PER_INCH / self.dpi
        bleed = ceil(10 * max(trim.left, trim.top) * mm) / 10
        card = Size(*(round(side * mm, 3) for side in size.trim))
        return options.model_copy(update={"card": card, "bleed": bleed})


def read_shop(path: Path) -> Shop:
    """Raises DeckError if the preset has a fault."""
    reading = Reading()
    shop = Shop.read(read_settings(path, str(path), reading.problems), reading)
    if problems := errors(reading.problems) or list(_faults(shop)):
        raise DeckError(problems)
    return shop


def _faults(shop: Shop) -> Iterator[Problem]:
    hint = "under `sizes`, give each size its cards, file, trim and safe"
    if not shop.sizes:
        yield shop.place.error("missing-key", "sizes is missing", hint)
    for size in shop.sizes:
        sides = zip(size.safe, size.trim, size.file, strict=True)
        if missing := [key for key in ShopSize.model_fields if key not in size.model_fields_set]:
            yield size.place.error("missing-key", f"this size lacks {listed(missing)}", hint)
        elif not all(safe <= trim <= file for safe, trim, file in sides):
            yield size.place_of("trim").error(
                "bad-value",
                "the safe zone must fit in the trim, and the trim in the file",
                "check the three sizes, each as width x height",
            )
