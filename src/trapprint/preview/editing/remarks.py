"""The `# guess:` and `# check:` comments that a conversion leaves, for a GM who sees no file."""

import re
from collections.abc import Iterator
from itertools import pairwise, takewhile

from trapprint.formats.yaml_writer import WIDTH
from trapprint.model.problems import Place, Problem
from trapprint.preview.editing.deck_text import DeckText
from trapprint.preview.editing.nodes import indent_of, is_content
from trapprint.preview.wording import label_of

_REMARK = re.compile(r"(?:^|\s)# (guess|check): (.*)")


def remarks(text: DeckText) -> Iterator[Problem]:
    """Each as a note, on the line that it speaks of."""
    lines = text.saved.text.splitlines()
    for at, line in enumerate(lines):
        if not (found := _REMARK.search(line)):
            continue
        words, last = [found[2]], at
        if not is_content(line):  # it may run on, and speaks of the next line that is no comment
            below = list(takewhile(lambda each: not is_content(each), lines[at + 1 : at + 40]))
            words += [more.strip("# ") for _, more in takewhile(_runs_on, pairwise([line, *below]))]
            last = min(at + len(below) + 1, len(lines) - 1)
        place = Place(text.name, last + 1, len(indent_of(lines[last])) + 1, lines)
        key = lines[last].strip(" \t-").partition(":")[0]
        opening = f"{label_of(key)} was guessed" if found[1] == "guess" else "worth checking"
        yield place.note("remark", f"{opening}: {' '.join(words)}", "")


def _runs_on(lines: tuple[str, str]) -> bool:
    """Whether the second is the rest of the first, whose line had no room for another word."""
    first, second = lines
    words = second.strip("# ").split()
    is_full = bool(words) and len(f"{first} {words[0]}") > WIDTH
    return is_full and not _REMARK.search(second)
