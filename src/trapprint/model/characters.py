"""Characters that come with pasted text, and the plain ones that print in their place."""

import re
from string import ascii_uppercase
from unicodedata import normalize

# The blocks that emoji are in. They hold other symbols too.
PICTURES = "\u2190-\u2bff\u3030\u303d\u3297\u3299\U0001f000-\U0001faff"

_PLAIN_FOR = {
    "\u2010\u2011\u2043\ufe63": "-",
    "\u2e3a\u2e3b\ufe58": "—",
    # At the end of a line, any but the plain space would stick out, and the text not fit.
    "\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2008\u2009\u200a\u205f\u3000": " ",
    "\u2007\u202f": "\xa0",
    "\x0b\x0c\x85\u2028": "\n",
    "\u2029": "\n\n",
    "\ufe0e\ufe0f\ufeff": "",  # "as text", "in colour", and a file's byte-order mark
    **{ligature: normalize("NFKC", ligature) for ligature in "ﬀﬁﬂﬃﬄﬅﬆ"},
    **{chr(0x1F1E6 + index): letter for index, letter in enumerate(ascii_uppercase)},  # flags
}
_TABLE = {ord(letter): plain for letters, plain in _PLAIN_FOR.items() for letter in letters}
_ANY = re.compile(f"[{''.join(_PLAIN_FOR)}\u00ad\u200d\u20e3\U0001f3fb-\U0001f3ff\U000e007f]")
_KEYCAP = re.compile("([0-9#*])\u20e3")
_CIRCLED = str.maketrans("123456789", "①②③④⑤⑥⑦⑧⑨")
# Skin tones, hair, a joined sex or direction, a region's flag, and the joiner itself.
_EMOJI_DETAILS = re.compile(
    f"(?<=[{PICTURES}])(?:[\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]"
    "|\u200d[♀♂➡\U0001f9b0-\U0001f9b3]?)+"
)
_SOFT_HYPHEN_AT_LINE_END = re.compile("\u00ad[ \t]*\n?[ \t]*(?=\\w)")
_SOFT_HYPHEN_BY_DIGIT = re.compile("(?<=\\d)\u00ad|\u00ad(?=\\d)")


def plain_characters(text: str) -> str:
    """Ligatures become letters, odd hyphens and spaces plain ones, and a joined emoji its parts."""
    if not _ANY.search(text):
        return text
    text = _EMOJI_DETAILS.sub("", text.translate(_TABLE))
    text = _KEYCAP.sub(lambda keycap: keycap[1].translate(_CIRCLED), text)
    # A PDF's reader gives a soft hyphen where a word was broken, and some for the one in "5-foot".
    return _SOFT_HYPHEN_BY_DIGIT.sub("-", _SOFT_HYPHEN_AT_LINE_END.sub("\u00ad", text))
