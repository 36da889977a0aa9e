"""Binds a deck's traps, tables and cards into one book, whatever their systems."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from trapprint.model.phrases import phrase, plural
from trapprint.model.piece import Design, Piece, Prose, Row
from trapprint.systems.common.backs import plain_back
from trapprint.systems.common.page_rows import HOUSE_RULE_KEY
from trapprint.validation.deck import Deck

_COUNTS = {
    "traps": plural("$count trap", "$count traps"),
    "tables": plural("$count roll table", "$count roll tables"),
    "cards": plural("$count card", "$count cards"),
}
_MOST_ROWS_KEPT_WHOLE = 12
_NUMBER = re.compile(r"([-−]?\d{1,9})(?:/([1-9]\d{0,8}))?")


def bound(deck: Deck, pieces: Sequence[Piece], is_booklet: bool) -> Piece:
    """`pieces` are of the deck's "book" form."""
    entries = [
        {**piece.data, "id": f"entry-{number}", "group": piece.group, "flow": piece.flow}
        for number, piece in enumerate(pieces, 1)
    ]
    traps, tables = ([it for it in entries if it["group"] == group] for group in ("trap", "table"))
    cards = [piece for piece in pieces if piece.size == "card"]
    ids = {entry["name"]: entry["id"] for entry in (*traps, *tables)[::-1]}
    introduction = list(_with_headings(deck.about.introduction))
    chapters = {
        "introduction": (phrase("Introduction"), introduction),
        "traps": (phrase("The Traps"), traps),
        "tables": (phrase("Roll Tables"), [row for it in tables for row in _lines(it, ids)]),
        "cards": (phrase("The Cards"), cards),
        "index": (phrase("Index"), list(_index(traps))),
        "credits": (phrase("Credits"), ["makers"]),
    }
    listed = {"traps": traps, "tables": tables}
    contents = [
        line
        for key, (title, blocks) in chapters.items()
        if blocks
        for line in _listed("chapter", title, key, listed.get(key, []))
    ]
    # A few cards beside the traps are only aids to play, and no selling point.
    about, counts = deck.about, listed | {"cards": cards if len(cards) > len(traps) else []}
    data = {
        "name": deck.title,
        "color": plain_back().data["color"],
        "icon": plain_back().data["icon"],
        "inside": [_COUNTS[key].times(len(some)) for key, some in counts.items() if some],
        "author": about.author,
        "cover": about.cover,
        "logo": about.logo,
        "blurb": about.blurb,
        "licence": about.licence,
        "credit": deck.credit,
        "included": [[each.title, each.author, Prose(each.licence)] for each in about.included],
        "contents": {"id": "contents", "title": phrase("Contents"), "blocks": contents},
        **{
            key: {"id": key, "title": title, "blocks": blocks, "note": _note(listed.get(key, []))}
            for key, (title, blocks) in chapters.items()
        },
    }
    return Piece(
        "book/book.html",
        data,
        size="booklet" if is_booklet else "book",
        origin=about.place,
        design=_shared([piece.design for piece in pieces]),
        allow=frozenset.intersection(*(piece.allow for piece in pieces)),
    )


def _note(entries: Sequence[Row]) -> str:
    return HOUSE_RULE_KEY if any(each["house_rule"] for each in entries) else ""


def _with_headings(text: str) -> Iterator[Row]:
    """A line that starts with # is a heading."""
    parts = ["", *re.split(r"(?m)^#+ +(.*)$", text)]
    for heading, body in zip(parts[::2], parts[1::2], strict=True):
        if heading or body.strip():
            yield {"heading": heading, "text": Prose(body)}


def _listed(kind: str, title: str, target: str, entries: Sequence[Row]) -> Iterator[Row]:
    """A heading of the contents or the index, and the lines under it."""
    yield {"is": kind, "name": title, "id": target, "keep_with_next": bool(entries)}
    for number, entry in enumerate(entries, 1):
        is_held = number < len(entries) and number in (1, len(entries) - 1)
        yield {"is": "entry", "name": entry["name"], "id": entry["id"], "keep_with_next": is_held}


def _lines(table: Row, ids: Mapping[str, str]) -> Iterator[Row]:
    """A table's heading and its rows. A short table stays whole."""
    rows = table["flow"]
    yield {**table, "is": "top", "flow": (), "keep_with_next": True}
    for number, row in enumerate(rows, 1):
        is_held = len(rows) <= _MOST_ROWS_KEPT_WHOLE or number in (1, len(rows) - 1) or row["again"]
        yield {
            **row,
            "is": "odd" if number % 2 else "even",
            "color": table["color"],
            "target": ids.get(row["name"]),
            "keep_with_next": bool(is_held) and number < len(rows),
        }


def _index(traps: Sequence[Row]) -> Iterator[Row]:
    ranks: dict[str, list[Row]] = defaultdict(list)
    for trap in sorted(traps, key=lambda trap: trap["name"].casefold()):
        ranks[trap["rank"]].append(trap)
    for rank in sorted(ranks, key=_rank_order):
        yield from _listed("rank", rank, "", ranks[rank])


def _rank_order(rank: str) -> tuple[bool, str, list[float]]:
    """CR 1/2 comes before CR 2, that before CR 10, and a rank with no number last."""
    numbers = [int(top.replace("−", "-")) / int(under or 1) for top, under in _NUMBER.findall(rank)]
    return not numbers, _NUMBER.split(rank)[0].strip().removesuffix("s"), numbers


def _shared(designs: Sequence[Design]) -> Design:
    """Every font and icon that an entry may need, and the stylesheets that all of them have."""
    first, *_ = distinct = list(dict.fromkeys(designs))
    return replace(
        first,
        template=None,
        fonts=tuple(dict.fromkeys(font for each in distinct for font in each.fonts)),
        icons=tuple(dict.fromkeys(icon for each in distinct for icon in each.icons)),
        stylesheets=tuple(
            sheet for sheet in first.stylesheets if all(sheet in d.stylesheets for d in distinct)
        ),
    )
