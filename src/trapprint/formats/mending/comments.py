"""Tells a # that starts a comment from one that is part of a GM's words."""

import re

from trapprint.formats.keys import CLOSED_KEYS, KeyPath
from trapprint.formats.mending.source import Source
from trapprint.model.problems import Severity

AMBIGUOUS_HASH = re.compile(r"#(\w| \d+\b)")
_COMMENT_MARK = re.compile(r"(?<![^ ])#(?!\d|[A-Z]\d+\b|(?<= #)[A-Z]\b|[a-z]\d)")
_COLOR = re.compile(r"#([0-9a-fA-F]{3}){1,2}(?= +#|$)")
_NUMBER_OR_FLAG = re.compile(r"(?i)(dc|tn)? ?[-+−–]? ?[\d.,/]+\+?|yes|no|true|false|none|n/?a|-")


def split_comment(text: str) -> tuple[str, str]:
    """The words and the comment. `Room #3`, `door #B` and `#f00` have none."""
    color = _COLOR.match(text)
    mark = _COMMENT_MARK.search(text, color.end() if color else 0)
    return (text[: mark.start()].removesuffix(" "), text[mark.start() :]) if mark else (text, "")


def may_be_text(path: KeyPath, words: str, comment: str) -> bool:
    """Whether a comment could as well be more of the words before it."""
    is_closed = path.key in CLOSED_KEYS or _NUMBER_OR_FLAG.fullmatch(words)
    may_go_on = path.is_prose or len(words.split()) > 2 or not is_closed
    return may_go_on and bool(AMBIGUOUS_HASH.match(comment)) and not words.endswith(" ")


def query_comment(
    source: Source, number: int, comment: str, for_text: str, severity: Severity = "error"
) -> None:
    """Reports a comment that may be text. `for_text` is what to do if it is."""
    before = source.lines[number].removesuffix(comment)
    as_comment = f"{before.strip()}  # {comment[1:].strip()}"
    message = "the # on this line may be part of the text, or may start a comment"
    source.doubt(number, severity, message, f"{for_text} for text, or `{as_comment}` for a comment")
