"""An item of a list or a row of a roll table: a name and a trap, or only words."""

import re

from trapprint.importers.block import Block
from trapprint.importers.fields import fill_from_prose
from trapprint.importers.readers.one_line import DCS, as_sentence, read_line
from trapprint.importers.text.labels import field_called, head_of
from trapprint.importers.text.source import is_title

_NAMED = re.compile(r"(?s)([A-Z0-9“\"][^.:!?\n]{1,60}?)(?:([.!])\s|:\s|\s[-–—]+\s|—|\n\n)\s*(\S.*)")
_SENTENCE = re.compile(r"(?:The|An?|It|This|You|Roll|Each|If|When|No\w*|Every\w*|Any\w*|\d+)\b")
_MOST_PLAIN_WORDS = 4  # in a name that is not in title case


def split_name(words: str) -> tuple[str, str]:
    """The name before a full stop, a colon or a dash, and the rest. The name may be ""."""
    name, rest = head_of(words) if words.startswith("**") else ("", words)
    if not name and (named := _NAMED.fullmatch(words)):
        is_short = len(named[1].split()) <= _MOST_PLAIN_WORDS and not _SENTENCE.match(named[1])
        if (is_title(named[1]) or is_short) and not re.search(r"\bDC\b|\dd\d", named[1]):
            name, rest = named[1] + "!" * (named[2] == "!"), named[3]
    rest = re.sub(r"^[-–—:.]+ (?!.*\n- )", "", rest)
    return (name.replace("*", ""), rest) if rest and not field_called(name) else ("", words)


def as_trap(name: str, words: str) -> Block:
    if DCS.match(words):
        block = read_line(words)
        block.name = name
        return block
    first, *others = words.split("\n\n")
    return fill_from_prose(Block(name), [as_sentence(first), *others])


def as_result(words: str, is_of_traps: bool) -> Block | str:
    name, rest = split_name(words)
    return as_trap(name, rest) if name and is_of_traps else words
