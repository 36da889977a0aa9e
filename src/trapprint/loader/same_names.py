"""Warns of an entry that seems meant to change an included one, but is printed beside it."""

import json
import re
from collections.abc import Iterator, Sequence

from trapprint.loader.sections import Found
from trapprint.model.names import plain_name
from trapprint.model.problems import Problem
from trapprint.systems.common.cards import Card


def check_same_names(
    own: Sequence[Found], included: Sequence[Found], picked: Sequence[Found]
) -> Iterator[Problem]:
    """`picked` is what is kept of `included`. A new value for an included family is no fault."""
    if not (own and included):
        return
    by_name = {plain_name(each.entry.name): each for each in included}
    by_label = {_label(each): each for each in picked if each.entry.copies}
    for each in own:
        entry = each.entry
        is_blank = each.damaged or (isinstance(entry, Card) and _is_blank(entry))
        other = by_label.get(_label(each)) or (is_blank and by_name.get(plain_name(entry.name)))
        if other and "same-name" not in each.allow:
            message = f'"{entry.name}" is a new entry, and does not change the included one'
            hint = (
                f"to change that one, put it under `change:`, as in "
                f"`{_as_change(other, entry.copies)}`; or give this one another name"
            )
            yield entry.place.warning("same-name", message, hint)


def _is_blank(card: Card) -> bool:
    return not (card.prose() or card.value or card.subtitle or card.image or card.extra)


def _as_change(found: Found, copies: int) -> str:
    name = found.entry.name
    if not re.fullmatch(r"\w[\w '’-]*", name):
        name = json.dumps(name, ensure_ascii=False)
    fields = f"{{copies: {2 if copies == 1 else copies}}}"
    return f"change: {{{found.section.key}: {{{name}: {fields}}}}}"


def _label(found: Found) -> tuple[str, str]:
    return found.section.key, plain_name(found.entry.label)
