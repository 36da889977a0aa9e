"""All that the page can print or export. Their words and their order are in page.yaml."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

from trapprint.builder.binding import build_books
from trapprint.builder.boxing import Packing, build_boxes
from trapprint.builder.building import build, deliver
from trapprint.builder.exporting import export
from trapprint.builder.result import BuildResult, Output
from trapprint.export.formats import Format, formats
from trapprint.export.job import Settings
from trapprint.files.languages import find_language
from trapprint.imposition.calibration import calibration_leaf
from trapprint.loader.rules_pages import load_reference, load_rulebook
from trapprint.preview.icons import glyph_of
from trapprint.preview.reporting import refusing
from trapprint.preview.wording import label_of, page_words
from trapprint.render.batching import Progress
from trapprint.systems.registry import DEFAULT_SYSTEM
from trapprint.validation.deck import Deck
from trapprint.validation.options import PrintOptions

_PLAYING_CARD = 0.32  # millimetres thick
_TYPED = ("base_url",)  # every other wish is a tick


@dataclass(frozen=True)
class Order:
    deck: Deck  # with only the cards that were ticked
    out: Path
    progress: Progress
    wishes: Mapping[str, str | bool]  # by the keys of its offer's `asks`

    def wants(self, key: str) -> bool:
        return bool(self.wishes.get(key))


@dataclass(frozen=True)
class Offer:
    make: Callable[[Order], BuildResult]
    form: str | None = None  # in which the deck's traps are loaded
    needs: str = "cards"  # or "traps", a system's name, or "" for one that ticks don't change
    asks: tuple[str, ...] = ()
    waits: bool = False  # it is slow, so it is made only when the GM says so
    stays: bool = False  # it names its own files by their paths, so it goes into `out/`


def _built(order: Order) -> BuildResult:
    return build(order.deck, order.out, progress=order.progress)


def _reference(order: Order) -> BuildResult:
    return _built(replace(order, deck=load_reference(None, order.deck)))


def _rulebook(order: Order) -> BuildResult:
    return _built(replace(order, deck=load_rulebook(order.deck, order.wants("booklet"))))


def _book(order: Order) -> BuildResult:
    return build_books([order.deck], order.out, order.wants("booklet"), progress=order.progress)


def _box(order: Order) -> BuildResult:
    packing = Packing(_PLAYING_CARD, order.wants("sleeved"), None, order.wants("piles"))
    return build_boxes([order.deck], order.out, PrintOptions(), packing, progress=order.progress)


def _calibration(order: Order) -> BuildResult:
    deck, advice = order.deck, page_words()["calibration advice"]
    tag = deck.options.language
    language = find_language(tag, deck.design.folders) if tag else deck.design.language
    leaf = calibration_leaf(deck.options, language)
    return deliver([Output(order.out / "calibration.pdf", leaf, "1 leaf", advice)])


def _exported(format: Format, order: Order) -> BuildResult:
    settings = Settings(
        proof=order.wants("proof"),
        cmyk=order.wants("cmyk"),
        corners="round" if order.wants("corners") else None,
        base_url=str(order.wishes.get("base_url") or "").strip() or None,
    )
    if settings.base_url:
        with refusing():
            format.check_base_url(settings.base_url)
    return export(
        format, [order.deck], order.out, PrintOptions(), settings, progress=order.progress
    )


@cache
def offers() -> dict[str, Offer]:
    exports = {
        name: Offer(
            partial(_exported, format),
            asks=tuple(key for key in format.takes if key in page_words()["asks"]),
            waits=True,
            stays=name == "tts",
        )
        for name, format in formats().items()
    }
    return exports | {
        "cards": Offer(_built),
        "handouts": Offer(_built, "handout", "traps"),
        "key": Offer(_built, "key", "traps"),
        "sheets": Offer(_built, "sheet", "traps"),
        "kits": Offer(_built, "kit", DEFAULT_SYSTEM.name),
        "reference": Offer(_reference, needs=""),
        "rulebook": Offer(_rulebook, needs="", asks=("booklet",)),
        "book": Offer(_book, "book", asks=("booklet",)),
        "box": Offer(_box, asks=("sleeved", "piles")),
        "calibration": Offer(_calibration, needs=""),
    }


def offers_as_json() -> list[dict[str, object]]:
    """An export that page.yaml has no words for is offered all the same, at the end."""
    groups, asks = page_words()["offers"], page_words()["asks"]
    words = {
        name: own | {"group": group} for group in groups for name, own in groups[group].items()
    }
    for name in offers().keys() - words.keys():
        words[name] = {"group": "Other exports", "label": label_of(name), "gives": ""}
    return [
        own
        | {"id": name, "glyph": glyph_of(own.get("icon")), "needs": it.needs, "waits": it.waits}
        | {"asks": [[key, asks[key], "" if key in _TYPED else False] for key in it.asks]}
        for name, own in words.items()
        if (it := offers().get(name))
    ]
