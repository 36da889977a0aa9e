"""Takes Markdown and HTML off a text, leaving every word on the line that it was on."""

import html
import re
import unicodedata
from collections.abc import Callable

BREAK = "\x1e"  # starts a new line of text, but not a new line of the file

_FRONT_MATTER = re.compile(r"\A---\n(?:(?:[\w-]+:|[ \t#-])[^\n]*\n|\n){1,60}?---(?=\n|\Z)")
_COMMENT = re.compile(r"<!--[^<>]{0,2000}-->")
_TABLE_ROW = re.compile(r"(?i)<tr\b[^<>]{0,200}>((?:[^<]|<(?!/?tr\b)){0,4000}+)</tr>")
_CELL = re.compile(r"(?i)<t[dh]\b[^<>]{0,200}>")
_HEADING_TAG = re.compile(r"(?i)<h([1-6])\b[^<>]{0,200}>")
_BLOCK_TAG = re.compile(r"(?i)</?(?:p|div|h[1-6]|li|ul|ol|caption)\b[^<>]{0,200}>")
_LINE_TAG = re.compile(r"(?i)<br ?/?>")
_BOLD = r"\*\*++|(?<![_\s])__(?!_)|(?<!_)__(?![_\s])|</?(?i:b|strong)>"
_OTHER_TAG = re.compile(
    r"(?i)</?(?:a|b|i|u|em|strong|span|su[bp]|small|table|thead|tbody|tfoot|img|hr|html|body)"
    r"(?: [^<>]{0,300})?/?>"
)
_LINK = re.compile(
    r"!?\[((?:[^\[\]]|\[[^\[\]]{0,80}\]){0,200}+)\]\((?:[^()\s]|\([^()\s]{0,80}\)){0,400}+"
    r'(?:\s"[^"]{0,200}")?\)'
)
_ITALIC = re.compile(r"(?<![\d*])\*(?![\s*])([^*]{1,400}+)\*|(?<!\w)_ ?(?![\s_])([^_]{1,400}+)_")
_BOLD_ITALIC = re.compile(r"\*{3}([^*\n]{1,400}+)\*{3}")
_ITALIC_TAG = re.compile(r"(?i)<(/?)(?:i|em)(?: [^<>]{0,300})?>")
_OPEN, _CLOSE = "\ufdd6", "\ufdd7"  # around italics
_ESCAPE = re.compile(r"\\([!-/:-@\[-`{-~])")
_ENTITY = re.compile(r"&#?\w{1,10};")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\u00ad\u200b\u2060\ufeff\ufdd0-\ufdef]")
_LIGATURE = re.compile("[\ufb00-\ufb06]")  # as a PDF gives "Reﬂex"
# Escaped marks wait as non-characters while the real ones are read.
_MARKS, _SHIELDS = "*_[]<#", "\ufdd0\ufdd1\ufdd2\ufdd3\ufdd4\ufdd5"
_SHIELD, _UNSHIELD = str.maketrans(_MARKS, _SHIELDS), str.maketrans(_SHIELDS, _MARKS)


def without_markup(text: str) -> str:
    """Headings keep their `#`, and table rows their bars. `plain` finishes each line."""
    return _ITALIC.sub(_without_italics, _without_tags(_without_asides(text)))


def italic_spans(text: str, words: str) -> list[int]:
    """For each character of `words`, which is `text` made plain, a number for its span of italics.

    It is 0 outside them, and the list is empty if there are none.
    """
    text = _BOLD_ITALIC.sub(rf"**{_OPEN}\1{_CLOSE}**", _without_asides(text))
    text = _ITALIC_TAG.sub(lambda tag: _CLOSE if tag[1] else _OPEN, text)
    text = _ITALIC.sub(lambda pair: _without_italics(pair, _OPEN, _CLOSE), _without_tags(text))
    parts = re.split(f"{_OPEN}([^{_OPEN}{_CLOSE}]*){_CLOSE}", text)
    if len(parts) == 1:
        return []
    # Marks and spaces differ between the two texts, but letters and digits do not.
    sizes = [sum(map(str.isalnum, plain(part))) for part in parts]
    spans = (index * (index % 2) for index, size in enumerate(sizes) for _ in range(size))
    return [next(spans, 0) if letter.isalnum() else 0 for letter in words]


def _without_asides(text: str) -> str:
    text = _INVISIBLE.sub("", text)
    text = _replaced(_FRONT_MATTER, lambda match: "", text)
    text = _replaced(_COMMENT, lambda match: "", text)
    return _ESCAPE.sub(lambda match: match[1].translate(_SHIELD), text)


def _without_tags(text: str) -> str:
    text = _replaced(_TABLE_ROW, _as_bars, text)
    text = _replaced(_HEADING_TAG, lambda match: f"{BREAK}{'#' * int(match[1])} ", text)
    text = _replaced(_BLOCK_TAG, lambda match: BREAK * 2, text)
    text = _LINE_TAG.sub(BREAK, text)
    text = _replaced(_LINK, lambda match: "" if match[0][0] == "!" else match[1], text)
    text = re.sub(r"(?m)^([ \t]{0,8})\* ", r"\1- ", text)
    text = re.sub(_BOLD, _space_if_touching, text)
    return _replaced(_OTHER_TAG, lambda match: "", text)


def plain(line: str) -> str:
    line = _ENTITY.sub(lambda match: html.unescape(match[0]), line.translate(_UNSHIELD))
    line = _LIGATURE.sub(lambda match: unicodedata.normalize("NFKC", match[0]), line)
    line = " ".join(_INVISIBLE.sub("", line).replace("\u2011", "-").split())
    return line.replace("( ", "(")  # HTML converters leave a space before italics


def _replaced(pattern: re.Pattern[str], by: Callable[[re.Match[str]], str], text: str) -> str:
    def keeping_lines(match: re.Match[str]) -> str:
        kept = by(match)
        return kept + "\n" * (match[0].count("\n") - kept.count("\n"))

    return pattern.sub(keeping_lines, text)


def _as_bars(row: re.Match[str]) -> str:
    cells = (re.sub(r"<[^<>]{0,200}>", " ", cell) for cell in _CELL.split(row[1])[1:])
    return f"{BREAK}| {' | '.join(' '.join(cell.split()) for cell in cells)} |{BREAK}"


def _space_if_touching(mark: re.Match[str]) -> str:
    """A label may touch its value, as in `**Type**mechanical`."""
    before, after = (
        mark.string[max(0, mark.start() - 1) : mark.start()],
        mark.string[mark.end() : mark.end() + 1],
    )
    ends_word = before.isalnum() or (before != "" and before in ":;.)")
    return " " if ends_word and (after.isalnum() or (after != "" and after in "_[+<")) else ""


def _without_italics(match: re.Match[str], opening: str = "", closing: str = "") -> str:
    words = match[1] or match[2]
    if "\n\n" in words:  # two footnote marks, not a pair
        return match[0]
    touches = match.string[match.end() : match.end() + 1].isalnum() and words[-1] in ":."
    return opening + words + closing + " " * touches
