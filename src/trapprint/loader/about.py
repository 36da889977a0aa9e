"""What a deck's files say of themselves, for its book and its box."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from trapprint.loader.header import Header
from trapprint.model.piece import Icon, Prose
from trapprint.model.problems import NOWHERE, Problem
from trapprint.render.preflight import check_parts
from trapprint.validation.deck import About

_TEXTS = ("author", "licence", "blurb", "introduction")


def about(headers: Sequence[Header], included: Sequence[Header]) -> About:
    """Of a folder or of several documents, the first that states a key has the say."""
    keys = ("title", "cover", "logo", *_TEXTS)
    stated = {key: it for header in headers[::-1] for key in keys if (it := getattr(header, key))}
    others = dict.fromkeys(
        About(each.title, each.author, each.licence)
        for each in included
        if each.author or each.licence
    )
    # A key's place has the file's lines, in which a problem's words can be sought.
    places = (each.place_of(key) for each in headers for key in keys)
    place = next((each for each in places if each.lines), headers[0].place if headers else NOWHERE)
    return About(**stated, included=tuple(others), place=replace(place, line=1, column=1))


def check_about(
    header: Header, fonts: Sequence[Path], icons: tuple[Icon, ...]
) -> Iterator[Problem]:
    parts = {key: Prose(getattr(header, key)) for key in _TEXTS} | {"cover": header.cover}
    for key in header.model_fields_set & parts.keys():
        yield from check_parts(parts[key], f"the {key}", header.place_of(key), fonts, icons)
