"""Problems and help in the page's own words, for a GM who sees controls and no file."""

import re
from functools import cache, lru_cache
from typing import Any

from trapprint.files import bundled
from trapprint.model.located import plain_key
from trapprint.model.problems import Problem

_QUOTED_OR_CODE = re.compile(r'("[^"`]*"|`[^`]*`)')
_OF_A_TERMINAL = re.compile(
    r"`trapprint |`allow:|`change:|docs/|"
    r"--(allow-folder|only|force|profile|from|as|changed)\b|(?<!\S)-o\b"
)
_CLAUSES = re.compile(r"(; |, (?=or ))")


@cache
def page_words() -> dict[str, Any]:
    words: dict[str, Any] = bundled.read_data(bundled.DECKS / "presets" / "page.yaml")
    return words


@lru_cache(maxsize=1000)  # it is asked for each field of each entry, at each save
def label_of(key: str) -> str:
    """What the page calls a key or a choice."""
    spaced = key.replace("_", " ").replace("-", " ")
    return str(page_words()["labels"].get(plain_key(key), spaced[:1].upper() + spaced[1:]))


def plain_words(text: str) -> str:
    """`text` with labels for its keys and flags, and without the clauses about commands."""
    for pattern, replacement in page_words()["said another way"].items():
        text = re.sub(pattern, replacement, text)
    parts = _CLAUSES.split(text)
    clauses = zip(["", *parts[1::2]], parts[::2], strict=True)
    text = "".join(joint + part for joint, part in clauses if not _OF_A_TERMINAL.search(part))
    return "".join(map(_reworded, _QUOTED_OR_CODE.split(re.sub(r"^[;,] (or )?", "", text))))


def _reworded(part: str) -> str:
    if part.startswith('"'):  # the GM's own words
        return part
    if part.startswith("`") and not part.startswith("`--"):
        key, colon, value = part.strip("`").partition(": ")
        if colon and key.islower():
            return f"“{value[1:-1] if value[:1] in '[{' else value}”"
        return label_of(key) if not colon and re.fullmatch("[a-z ]+", key) else part.strip("`")
    return re.sub(r"(?<!\S)--([a-z-]+)", lambda flag: _control(flag[1]), part.strip("`"))


def _control(flag: str) -> str:
    asked = page_words()["asks"].get(plain_key(flag))
    return f"“{asked}”" if asked else label_of(flag)


def in_plain_words(problem: Problem) -> dict[str, object]:
    """What the page says of a problem."""
    own = page_words()["problems"].get(problem.code, {})
    return {
        "says": own.get("says") or plain_words(problem.message),
        "way_out": own.get("hint", plain_words(problem.hint)),
    }
