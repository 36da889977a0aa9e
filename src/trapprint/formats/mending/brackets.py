"""Mends a value in [square] or {curly} brackets, which may run over many lines."""

import re
from typing import NamedTuple

from trapprint.formats.keys import ITEM, KeyPath
from trapprint.formats.mending.comments import may_be_text
from trapprint.formats.mending.quoting import QUOTED, mend_quoted, skip_properties
from trapprint.formats.mending.source import Source
from trapprint.formats.spaces import plain_spaces
from trapprint.formats.standard_yaml import MOST_DEPTH, too_big
from trapprint.model.problems import Place

_QUOTED = re.compile(QUOTED)
_TOKEN = re.compile(
    r"(?P<gap>(?:[\s\u200b]|(?<=\s)#(?!\d[^\n#,\]}]*+[,\]}]|[0-9a-fA-F]{3,6} *[,\]}]).*)++)"
    rf"|(?P<quoted>{QUOTED})(?=[\s\u200b]*+(?:$|[#,:\]}}])|[^\S\n]*+\n)"
    r"""|(?P<sign>[\[\]{},]|[:?](?=[\s,\[\]{}])|(?<=["'”’\s]):)"""
    r"|(?P<plain>(?:[^\s,:\[\]{}]|:(?![\s,\[\]{}])|\s++(?=[^#,:\[\]{}]|#\d))++)"
)
_COMMENT = re.compile(r"[^\S\n](#.*)")


class Enclosed(NamedTuple):
    mended: str = ""  # empty if it never closes
    end: int = 0  # in the source's text
    doubtful: tuple[int, ...] = ()  # where the comments start that may be text


def mend_enclosed(source: Source, at: int, path: KeyPath, place: Place) -> Enclosed:
    """The quotes or brackets that open at `at` in the source's text."""
    typed, aliases = source.text, source.aliases
    if typed[at] not in "[{":
        quoted = _QUOTED.match(typed, at)
        return Enclosed(mend_quoted(quoted[0], path), quoted.end()) if quoted else Enclosed()
    mended: list[str] = []
    doubtful: list[int] = []
    opened: list[KeyPath | None] = []  # what follows a comma in each: an item, or None for a key
    owners, key = [path], ""  # the path to each open bracket, and the last words read
    here: KeyPath | None = path  # the path to the next value, or None if a key is next
    while token := _TOKEN.match(typed, start := skip_properties(typed, at, here or path, aliases)):
        text = token[0]
        if token["gap"]:
            text = re.sub(".", " ", text)
        elif token["quoted"]:
            key, text = text[1:-1], mend_quoted(text, here)
        elif token["plain"]:
            key, text = text, _mend_plain(text, aliases)
        elif text in "[{":
            owners.append(here or path)
            opened.append(here := owners[-1].then(ITEM) if text == "[" else None)
            if len(opened) > MOST_DEPTH:
                raise too_big(place)
        elif text in "]}":
            del owners[-1], opened[-1]
        elif text == ",":
            here = opened[-1]
        elif text == ":":
            here = (opened[-1] or owners[-1]).then(key)
            text += " " * (typed[token.end() : token.end() + 1] in ",]}")
        mended.append(plain_spaces(typed[at:start]) + text)
        at = token.end()
        if not opened:
            return Enclosed("".join(mended), at, tuple(doubtful))
        if (here or token["plain"]) and _may_lose_words(token, here or owners[-1]):
            doubtful.append(at + 1)
    return Enclosed()


def _may_lose_words(token: re.Match[str], path: KeyPath) -> bool:
    """Whether a comment follows the token that may be part of a value, or a whole one."""
    comment = _COMMENT.match(token.string, token.end())
    gap = comment and _TOKEN.match(token.string, token.end())
    if not (comment and gap and gap.end() >= comment.end()):  # as `#3` and `#f00` are not
        return False
    if token["plain"] or token[0] == ":":
        return may_be_text(path, token["plain"] or "", comment[1])
    # An item would have a comma after it, or be the last.
    is_item = comment[1].rstrip().endswith(",") or token.string.startswith((",", "]"), gap.end())
    return token[0] in ("[", ",") and is_item and may_be_text(path, "", comment[1])


def _mend_plain(typed: str, aliases: set[str]) -> str:
    """Words in brackets. `force:15` lacks a space, and `Room #3` or `*Old* bones` needs quotes."""
    text = plain_spaces(typed).replace("\t", " ")
    if text[:1] in "\"'" or (text[0] == "*" and text[1:] in aliases):
        return text  # quotes that don't close, or lack a comma, are for the parser to report
    if re.search(r"#|^[*&!%@`|>?:]|^-( |$)", text):
        return "'" + text.replace("'", "''") + "'"
    return re.sub(r"(?<=[A-Za-z]):(?=[-+−]?\d+$)", ": ", text)
