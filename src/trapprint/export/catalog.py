"""A deck as pictures: each card's name, front, back and copies."""

import csv
import io
import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from trapprint.export.job import Job
from trapprint.export.names import Names
from trapprint.model.face import Face, Printed
from trapprint.model.phrases import joined, phrase, phrase_in
from trapprint.model.piece import File, Piece
from trapprint.model.problems import Problem, counted


@dataclass(frozen=True)
class Picture:
    name: str  # of its file, without the suffix
    title: str  # in the deck's language, though its file's name is in English
    face: Face | None  # None is a blank back

    @property
    def file(self) -> str:
        return f"{self.name}.png"


@dataclass(frozen=True)
class Pile:
    """Cards that are shuffled together: those that share a back, or the two-sided traps."""

    title: str
    back: Picture | None  # None if each card has its own


@dataclass(frozen=True)
class ListedCard:
    """A card of the deck. A continued piece is several."""

    piece: Piece
    front: Picture
    back: Picture | None
    pile: Pile


@dataclass(frozen=True)
class Catalog:
    cards: Sequence[ListedCard]
    problems: Sequence[Problem]

    @classmethod
    def of(cls, job: Job, needs_backs: bool = True) -> "Catalog":
        """List a job's cards. With `needs_backs`, a card that has no back gets a blank one."""
        names, cards = Names(), []
        shared: dict[Face | None, Picture] = {}
        for each in job.printed:
            piece, parts = each.piece, len(each.fronts)
            pile = pile_title(piece, bool(each.stories))
            if not each.stories and each.back not in shared and (each.back or needs_backs):
                shared[each.back] = Picture(names.take("back", pile), job.said(pile), each.back)
            common = None if each.stories else shared.get(each.back)
            for part, (face, behind) in enumerate(zip(each.fronts, each.backs, strict=True), 1):
                english = _title(each, part, parts)
                title = job.said(english)
                front = Picture(names.take(piece.group or "card", english), title, face)
                # Named after its front, so that a shop's upload lists both in one order.
                own = (
                    Picture(names.take("back", front.name), title, behind) if each.stories else None
                )
                cards.append(ListedCard(piece, front, own or common, Pile(job.said(pile), common)))
        return cls(cards, blank_backs(job) if needs_backs else [])

    @property
    def piles(self) -> dict[Pile, list[ListedCard]]:
        piles: dict[Pile, list[ListedCard]] = {}
        for card in self.cards:
            piles.setdefault(card.pile, []).append(card)
        return piles

    @property
    def backs(self) -> list[Picture]:
        return list(dict.fromkeys(card.back for card in self.cards if card.back))

    @property
    def pictures(self) -> list[Picture]:
        return [*(card.front for card in self.cards), *self.backs]

    @property
    def count(self) -> int:
        return sum(card.piece.copies for card in self.cards)

    @property
    def holds(self) -> str:
        fronts, backs = counted(len(self.cards), "front"), counted(len(self.backs), "back")
        return f"{fronts} and {backs} for {counted(self.count, 'card')}"


def _title(printed: Printed, part: int, parts: int) -> str:
    """A one-sided trap keeps its plain name, though its story is a card beside it."""
    label = printed.piece.label
    if parts == 2 and printed.piece.story is not None and not printed.stories:
        return label if part == 1 else phrase("$name (story)", name=label)
    which = phrase("$part of $parts", part=part, parts=parts)
    return joined([label, " (", which, ")"], "") if parts > 1 else label


def pile_title(piece: Piece, has_story: bool) -> str:
    if has_story:
        return piece.kind.times(2)
    if (back := piece.back) is None:
        return phrase_in("of a card's back", "Blank")
    image = back.data.get("image")
    return (
        image.path.stem
        if isinstance(image, File)
        else back.name or phrase_in("of a card's back", "Plain")
    )


def blank_backs(job: Job) -> list[Problem]:
    bare = [each.piece for each in job.printed if not any(each.backs)]
    if not bare:
        return []
    others = f" and {counted(len(bare) - 1, 'other')}" if len(bare) > 1 else ""
    message = (
        f'this format needs a back on every card, so "{bare[0].label}"{others} got a white one'
    )
    return [bare[0].origin.note("blank-back", message, "remove `back: none` to have a design")]


def manifest_files(job: Job, catalog: Catalog, facts: Mapping[str, object]) -> dict[Path, bytes]:
    """The same list twice: JSON for programs, and CSV for a spreadsheet."""
    cards = [
        {
            "name": card.front.title,
            "group": card.piece.group,
            "face": card.front.file,
            "back": card.back and card.back.file,
            "copies": card.piece.copies,
        }
        for card in catalog.cards
    ]
    table = io.StringIO()
    rows = [[_no_formula(cell) for cell in card.values()] for card in cards]
    csv.writer(table).writerows([list(cards[0]), *rows])
    manifest = {"title": job.imprint.title, "credits": job.credits, **facts, "cards": cards}
    return {
        job.target / "manifest.json": as_json(manifest),
        job.target / "manifest.csv": table.getvalue().encode("utf-8-sig"),
    }


def _no_formula(cell: object) -> object:
    """Mark a cell such as "+1 Sword" as text, or a spreadsheet would take it for a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(tuple("=+-@")) else cell


def credits_file(job: Job) -> dict[Path, bytes]:
    lines = [job.imprint.title, *job.credits]
    if job.icon_credit:
        link = "https://creativecommons.org/licenses/by/3.0/"
        lines.append(job.said(phrase("The icons' licence: $link", link=link)))
    return {job.target / "credits.txt": "".join(f"{line}\n" for line in lines).encode()}


def as_json(data: object) -> bytes:
    return f"{json.dumps(data, indent=2, ensure_ascii=False)}\n".encode()
