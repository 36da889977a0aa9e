"""Tells a hyphen that only breaks a word at a line's end from one that belongs there."""

import re

from trapprint.importers.text.pages import LEFT_OUT

WRAPPED = "\x1f"  # where a line of a table's cell ended, after a hyphen

_WHOLE_WORD = re.compile(rf"(?<!-[\n{WRAPPED}])\b[a-z]+\b(?!-[\n{WRAPPED}])")
_TYPESET_BREAK = re.compile(rf"\b([A-Za-z]{{2,}})-(\n\f?|{WRAPPED})([a-z]{{2,}})")
_BROKEN_WORD = re.compile(
    r"(?<![\w-])(\S{0,30}?([A-Za-z]{2,20}))( ?[-\u00ad\u2010]) ?\n(\f?)([a-z]{2,20})"
)
_ENDING = re.compile(r"[dgnt]?(?:ing|ers?)|ed|ly|ous|ful|[st]ions?|ments?|tures?|ity")
# Words that a number is found by, so they are mended even if the text has them nowhere else.
_KNOWN_WORDS = (
    "strength dexterity constitution intelligence wisdom charisma perception investigation saving "
    "fortitude reflex thievery engineering computers mysticism damage bludgeoning piercing "
    "slashing poison lightning electricity necrotic psychic radiant thunder creature mechanical "
    "foot ft level"
)


class _Vocabulary:
    """The words that a text has unbroken."""

    def __init__(self, text: str, is_typeset: bool) -> None:
        self.is_typeset = is_typeset
        self.words = set(_WHOLE_WORD.findall(f"{text.lower()} {_KNOWN_WORDS}"))
        self.stems = {
            word[:length] for word in self.words for length in range(5, min(len(word), 23) + 1)
        }

    def is_one_word(self, first: str, rest: str) -> bool:
        first = first.lower()
        if first + rest in self.words or _ENDING.fullmatch(rest):
            return True
        if len(rest) > 2 and first + rest[:3] in self.stems:  # as "trig-gers" is
            return True
        # A person seldom breaks a word, and a typesetter often does.
        return self.is_typeset and not ({first, rest} <= self.words or first in ("foot", "ft"))


def with_soft_hyphens(typeset: str) -> str:
    """A PDF's text with a soft hyphen where a line's end broke a word. A cell's are joined."""
    vocabulary = _Vocabulary(typeset, is_typeset=True)

    def marked(word: re.Match[str]) -> str:
        if not vocabulary.is_one_word(word[1], word[3]):
            return word[0]
        return word[1] + ("" if word[2] == WRAPPED else f"\u00ad{word[2]}") + word[3]

    return _TYPESET_BREAK.sub(marked, typeset).replace(WRAPPED, "")


def with_whole_words(text: str) -> str:
    """Joins a word that a line's end broke, on the lower line, unless its hyphen may be real."""
    if not re.search("[-\u00ad\u2010] ?\n\f?[a-z]", text):
        return text
    vocabulary = _Vocabulary(text, is_typeset=False)

    def joined(word: re.Match[str]) -> str:
        if word[3] not in ("\u00ad", " -") and not vocabulary.is_one_word(word[2], word[5]):
            return word[0]
        is_alone = text[word.start() - 1 : word.start()] == "\n"
        return f"{LEFT_OUT * is_alone}\n{word[4]}{word[1]}{word[5]}"

    return _BROKEN_WORD.sub(joined, text)
