"""Decks to tuck boxes: which cards go in which box, and what each box says."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from trapprint.builder.box_panels import TEMPLATE, PanelSetter
from trapprint.builder.building import deliver
from trapprint.builder.languages import in_language
from trapprint.builder.printing import imprint_of
from trapprint.builder.result import BuildResult, Output
from trapprint.builder.selection import chosen_cards
from trapprint.export.catalog import pile_title
from trapprint.imposition.imprint import icon_credit
from trapprint.imposition.placing import Card, deal
from trapprint.imposition.tuck_box.layout import Box, box_pdf, lay_out
from trapprint.imposition.tuck_box.net import Inside
from trapprint.model.face import Face
from trapprint.model.phrases import joined, phrase, plural
from trapprint.model.piece import CARD, Piece, Prose
from trapprint.model.problems import DeckError, Place, Problem, counted, listed
from trapprint.model.sizes import PAPERS, size_name
from trapprint.render.batching import Progress, typeset
from trapprint.render.geometry import Geometry
from trapprint.render.html import Composer
from trapprint.systems.common.backs import plain_back
from trapprint.validation.deck import Deck
from trapprint.validation.options import PrintOptions

_CARDS = plural("$count card", "$count cards")
_MOST_SAMPLES = 15
_ADVICE = (
    "Print at 100% on card. Cut the solid lines, score the dashed ones, and glue the hatched tabs."
)


@dataclass(frozen=True)
class Packing:
    thickness: float  # of one card, in millimetres
    sleeved: bool = False
    count: int | None = None  # to make room for, in place of the deck's own number
    by_pile: bool = False


def build_boxes(
    decks: Sequence[Deck],
    out: Path,
    given: PrintOptions,
    packing: Packing,
    only: Sequence[str] = (),
    force: bool = False,
    progress: Progress | None = None,
    cache: bool = True,
) -> BuildResult:
    """Write each deck's boxes. Raises DeckError, and writes nothing, on any error."""
    chosen, problems = chosen_cards([in_language(deck, given) for deck in decks], only)
    outputs = []
    for deck, pieces in chosen:
        options = deck.options.updated(given)
        try:
            # Only typesetting tells how many cards there are, since long text goes on to more.
            cards = deal(typeset(pieces, options, progress, cache)[0])
            packer = _Packer(deck, options, packing, cards, cache)
            boxes = packer.boxes()
        except DeckError as error:
            problems += error.problems
            continue
        faces = [face for box in boxes for face in box.faces.values()]
        credit = icon_credit([*_faces(cards), *faces])
        made = box_pdf(boxes, imprint_of(deck, options), credit)
        problems += dict.fromkeys([*packer.problems, *made.problems])
        sizes = listed(dict.fromkeys(str(box.inside) for box in boxes))
        holds = (
            f"{counted(len(boxes), 'box', 'boxes')} for "
            f"{counted(packing.count or len(cards), 'card')} ({sizes}) on "
            f"{counted(made.pages, 'sheet')} of {size_name(options.paper, PAPERS)}"
        )
        outputs.append(Output(out / f"{deck.name}-box.pdf", made.pdf, holds, _ADVICE))
    return deliver(outputs, problems, force)


@dataclass
class _Packer:
    deck: Deck
    options: PrintOptions
    packing: Packing
    cards: Sequence[Card]
    cache: bool
    problems: list[Problem] = field(default_factory=list)

    def boxes(self) -> list[Box]:
        piles: dict[object, list[Card]] = {}
        for card in self.cards:
            piles.setdefault(_pile(card), []).append(card)
        if self.packing.count or len(piles) == 1:
            return self._divided(self.cards, self.packing.count or len(self.cards), "")
        if not self.packing.by_pile:
            if self._fits(len(self.cards)):
                return self._divided(self.cards, len(self.cards), "")
            self._too_deep("each pile has its own")
        return [
            box
            for pile in piles.values()
            for box in self._divided(pile, len(pile), pile_title(pile[0].piece, pile[0].has_story))
        ]

    def _divided(self, cards: Sequence[Card], count: int, pile: str) -> list[Box]:
        """The fewest boxes of one size that hold `count` cards and fit the paper."""
        if not self._fits(1):
            paper = size_name(self.options.paper, PAPERS)
            message = f"even half a box for cards of {self.options.card} is too big for {paper}"
            hint = "choose a larger --paper, or a smaller --margin"
            raise DeckError([Place(self.deck.file).error("no-room", message, hint)])
        number = next(n for n in range(1, count + 1) if self._fits(-(-count // n)))
        if number > 1:
            self._too_deep(f"{counted(count, 'card')} are shared among {number}")
        inside, boxes = self._inside(-(-count // number)), []
        setter = PanelSetter(self.options, self.cache, self.problems)
        for index in range(number):
            start, end = count * index // number, count * (index + 1) // number
            held = cards if self.packing.count else cards[start:end]
            which = phrase("box $box of $boxes", box=index + 1, boxes=number) if number > 1 else ""
            label = self._label(held, end - start, pile, which)
            faces = setter.faces(label, inside)
            boxes.append(Box(inside, label.name, faces, lay_out(inside, self.options)))
        return boxes

    def _label(self, cards: Sequence[Card], count: int, pile: str, which: str) -> Piece:
        """All that a box says, in the design that most of its cards have."""
        about, total = self.deck.about, _CARDS.times(count)
        back, looks = cards[0].piece.back, plain_back().data
        if back and back.data != looks and all(_pile(card) == cards[0].back for card in cards):
            looks = back.data
        else:  # it matches the book
            looks = {**looks, "color": self.options.look.colors["book accent"]}
        icons = (card.piece.data.get("icon") for card in cards)
        data = {
            "name": joined(dict.fromkeys([self.deck.title, pile]), ": "),
            "count": joined([total, which]),
            "contents": _contents(cards) if count == len(cards) else [total],
            "author": about.author,
            "blurb": Prose(about.blurb) if about.blurb else None,
            "cover": about.cover,
            "logo": about.logo,
            "samples": list(dict.fromkeys(filter(None, icons)))[:_MOST_SAMPLES],
            "icon": looks["icon"],
            "color": looks["color"],
        }
        ((design, _),) = Counter(card.piece.design for card in cards).most_common(1)
        allowed = frozenset.intersection(*(card.piece.allow for card in cards))
        label = Piece(TEMPLATE, data, origin=about.place, design=design, allow=allowed)
        own_icons = Composer(label, Geometry.of(label, self.options)).icon_authors
        credits = [self.deck.credit, icon_credit(_faces(self.cards), *own_icons)]
        return replace(label, data=data | {"credits": list(filter(None, credits))})

    def _inside(self, count: int) -> Inside:
        return Inside.of(self.options.card, count, self.packing.thickness, self.packing.sleeved)

    def _fits(self, count: int) -> bool:
        return bool(lay_out(self._inside(count), self.options))

    def _too_deep(self, outcome: str) -> None:
        message = f"one box would be too big for the paper, so {outcome}"
        hint = "larger --paper takes a deeper box"
        self.problems.append(Place(self.deck.file).note("several-boxes", message, hint))


def _faces(cards: Sequence[Card]) -> set[Face]:
    return {face for card in cards for face in (card.front, card.back) if face}


def _pile(card: Card) -> object:
    """What the cards of one pile have in common: their back, or a story in its place."""
    return card.has_story or card.back


def _contents(cards: Sequence[Card]) -> list[str]:
    """How many there are of each group. A trap that runs on to a second card is one trap."""
    first_fronts: dict[int, Face] = {}
    groups = Counter(
        card.piece.kind
        for card in cards
        if first_fronts.setdefault(id(card.piece), card.front) == card.front
    )
    plain = groups.pop(CARD, 0)
    lines = [joined([f"{number:,}", group.times(number)], " ") for group, number in groups.items()]
    rest = plural("$count other card", "$count other cards") if lines else _CARDS
    return [*lines, rest.times(plain)] if plain else lines
