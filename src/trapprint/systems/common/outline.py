"""What a system says of one trap, from which its card, its page and its entry in a key are made.

A theme's trap/row.html draws the rows. Each also has its `words`, for where only text can go.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from trapprint.model.dice import added_rolls, with_real_minus
from trapprint.model.phrases import joined, phrase
from trapprint.model.piece import Prose, Row
from trapprint.systems.common.dcs import DC_WORD, as_dc
from trapprint.systems.common.rules import Looks

LONGEST_NUMBER, LONGEST_LABEL = 9, 18  # characters, in a row of numbers

UNRANKED = phrase("Other traps")

Number = tuple[str, str]  # as in ("4d6", "fire")


@dataclass(frozen=True)
class Outline:
    looks: Looks  # unless the trap has its own icon or colour
    subtitle: str  # follows the trap's own
    stats: Mapping[str, str]  # up to three short numbers by their labels, under the title
    play: Sequence[Prose | Row]  # what the GM needs while dice roll
    story: Sequence[Prose | Row] = ()  # follows the read-aloud text and the clues
    corner: str = ""  # up to four characters, such as its level
    corner_in_words: str = ""  # for a page, unless the subtitle says it
    rank: str = ""  # such as "Level 4", by which a book's index lists it; or else its first stat
    note: str = ""  # a few words for the foot of the play side


def row(kind: str, words: str, keep_with_next: bool = False, **fields: object) -> Row:
    own = {"template": "trap/row.html", "is": kind, "words": words}
    return own | {"keep_with_next": keep_with_next, **fields}


def numbers(
    cells: Iterable[Number | None], keep_with_next: bool = False, label_first: bool = False
) -> list[Row]:
    """A box of large numbers, or nothing if there are none. `label_first` is for its words."""
    shown = [cell for cell in cells if cell]
    pairs = ([phrase("**$number**", number=value), label] for value, label in shown)
    words = joined(joined(pair[::-1] if label_first else pair, " ") for pair in pairs)
    return [row("numbers", words, keep_with_next, cells=shown)] if shown else []


def tags(names: Sequence[str]) -> list[Row]:
    return [row("tags", joined(names, ", "), names=list(names))] if names else []


def labelled(label: str, text: str | None) -> list[Prose]:
    return [Prose(text, lead=label)] if text else []


def as_number(text: str | None, label: str) -> tuple[Number | None, list[Prose]]:
    """`2d6 fire` or `DC 15 Reflex half` as a large number, or else as a labelled line.

    Where the words after the number are too many for its label, it has both.
    """
    shown = with_real_minus(text or "")
    match = re.fullmatch(rf"((?:{DC_WORD} )?[-+−]?(?:\d*d)?\d+(?:[-+−]\d+)?)(?:,? (.*))?", shown)
    if match and len(rolls := added_rolls(shown)) > 1:  # the first would pass for the whole
        total = "+".join(rolls)
        return (total, label) if len(total) <= LONGEST_NUMBER else None, labelled(label, shown)
    if not match or len(match[1]) > LONGEST_NUMBER:
        return None, labelled(label, shown)
    number = as_dc(match[1][3:]) if match[1].startswith("DC") else match[1]
    if len(rest := match[2] or "") > LONGEST_LABEL or re.search(r"[\d*:]", rest):
        return (number, label), labelled(label, shown)
    return (number, rest or label), []
