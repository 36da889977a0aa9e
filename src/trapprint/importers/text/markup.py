"""Takes Markdown and HTML off a text, leaving every word on the line that it was on."""

import html
import re
import unicodedata
from html.parser import HTMLParser
from itertools import pairwise

from markdown_it.token import Token

from trapprint.importers.text.markdown import inline_tokens

BREAK = "\x1e"  # starts a new line of text, but not a new line of the file

_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1c\x1e\x1f\x7f-\x9f\u00ad\u200b\u2060\ufeff\ufdd0-\ufdef]"
)
_DASHES = str.maketrans("\u2010\u2011\u2012\u2015\uff0b", "--–—+")
_TRIPLED_HYPHEN = re.compile(" ?-\u2010\u2011")  # as some PDFs give every hyphen
_LIGATURE = re.compile("[\ufb00-\ufb06\uff10-\uff19]")  # as in "Reﬂex"; and full-width digits
_UNPAIRED_BOLD = re.compile(r"\*\*+|(?<![_\s])__(?!_)|(?<!_)__(?![_\s])")
# So that none starts a heading, a rule or a cell.
_ESCAPED = {"#": "&num;", "*": "&ast;", "_": "&lowbar;", "|": "&vert;"}
_HEADING_TAGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_BLOCK_TAGS = (
    *("p", "div", "li", "ul", "ol", "dl", "dt", "caption", "hr", "blockquote", "pre", "center"),
    *("section", "article", "main", "aside", "header", "footer", "details", "summary", "figure"),
    *("figcaption", "form", "address", *_HEADING_TAGS),
)
_IGNORED_TAGS = (
    *("a", "u", "s", "span", "sub", "sup", "small", "big", "img", "html", "body", "font", "code"),
    *("table", "thead", "tbody", "tfoot", "col", "colgroup", "abbr", "cite", "mark", "ins", "del"),
    *("meta", "link", "title", "input", "label", "button", "wbr", "nobr", "tt", "kbd", "q", "time"),
    *("picture", "source", "iframe", "path"),
)
_EMPHASIS = {"i": "em", "em": "em", "b": "strong", "strong": "strong"}
_LONGEST_ROW = 4000  # a longer one is a page's layout, with whole traps in its cells


def without_markup(text: str) -> tuple[str, dict[str, list[int]]]:
    """The text; and under "em" and "strong", each letter's or digit's span of that, or 0.

    Headings keep their `#`, table rows their bars, and entities are left for `plain`.
    """
    reader = _Reader()
    for token in inline_tokens(_INVISIBLE.sub("", text)):
        reader.read(token)
    return "".join(reader.pieces), reader.spans


def plain(line: str) -> str:
    """`line` with ordinary characters and single spaces."""
    line = re.sub(r"&#?\w{1,10};", lambda match: html.unescape(match[0]), line)
    line = _LIGATURE.sub(lambda match: unicodedata.normalize("NFKC", match[0]), line)
    line = _TRIPLED_HYPHEN.sub("-", _INVISIBLE.sub("", line))
    line = " ".join(line.translate(_DASHES).split())
    line = re.sub(r"(?<=[a-z])\((?=DC \d)", " (", line)
    return line.replace("( ", "(")  # HTML converters move the spaces round italics


class _Reader(HTMLParser):
    """Takes tags one by one, since a tree would have no place for Markdown that crosses them."""

    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self.spans: dict[str, list[int]] = {"em": [], "strong": []}
        self._starts: dict[str, int] = {}  # of the open emphasis, in `spans`
        self._lists: list[int] = []  # for each open list, its next item's number, or 0
        self._is_new_item = False
        self._row: list[int] = []  # where the open row and each of its cells start, in `pieces`
        self._after_label = False
        self._typed_tag = ""

    def read(self, token: Token) -> None:
        if token.type == "text":
            for index, words in enumerate(_UNPAIRED_BOLD.split(token.content)):
                self._after_label |= index > 0
                self._write(words)
        elif token.type == "text_special":
            self._write(_ESCAPED.get(token.content, token.content))
        elif token.type == "hardbreak":
            self._write("\n")
        elif token.type == "html_inline":
            self._typed_tag = " ".join(token.content.split())
            self.reset()  # a tag that is broken must not swallow the next
            self.feed(token.content)
            self._write("\n" * token.content.count("\n"))
        elif token.tag in ("em", "strong"):
            self._read_tag(token.tag, opens=token.nesting > 0)
            self._after_label |= token.type == "em_close" and self._last_character() in ":."

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self._read_tag(tag, opens=True)

    handle_startendtag = handle_starttag

    def handle_endtag(self, tag: str) -> None:
        self._read_tag(tag, opens=False)

    def _read_tag(self, tag: str, opens: bool) -> None:
        if tag in ("ol", "ul"):
            self._lists = [*self._lists, int(tag == "ol")] if opens else self._lists[:-1]
        if kind := _EMPHASIS.get(tag):
            spans = self.spans[kind]
            if opens:
                self._starts[kind] = len(spans)
            elif (start := self._starts.pop(kind, None)) is not None:
                spans[start:] = [start + 1] * (len(spans) - start)
            self._after_label |= kind == "strong"
        elif tag == "li" and opens:
            number = sum(self._lists[-1:])
            self._lists[-1:] = [number + 1] if number else self._lists[-1:]
            self._write(BREAK * 2 + (f"{number}. " if number else "- "))
            self._is_new_item = True
        elif tag == "p" and self._is_new_item:
            pass  # an item's words stay beside its mark
        elif tag in _HEADING_TAGS and opens:
            self._write(f"{BREAK}{'#' * int(tag[1])} ")
        elif tag in _BLOCK_TAGS or tag == "br":
            self._write(BREAK if tag == "br" else BREAK * 2)
        elif tag == "tr":
            if self._row and not opens:
                self._end_row()
            self._row = [len(self.pieces)] if opens else []
        elif tag in ("td", "th", "dd"):
            if self._row and opens:
                self._row.append(len(self.pieces))
            self._write(" ")
        elif tag not in _IGNORED_TAGS and not re.search("[-:=]", self._typed_tag):
            # Outside a table it may be words, as in "<your villain>".
            self._write(" " if self._row else self._typed_tag)

    def _end_row(self) -> None:
        """Puts the row on its first line, with bars between its cells."""
        typed = "".join(self.pieces[self._row[0] :])
        if len(typed) <= _LONGEST_ROW and len(self._row) > 2:  # one cell is only a box
            parts = (
                "".join(self.pieces[a:b]).replace("|", _ESCAPED["|"])
                for a, b in pairwise([*self._row, len(self.pieces)])
            )
            before, *cells = (" ".join(re.sub(f"{BREAK}#+", "", part).split()) for part in parts)
            row = f"{before}{BREAK}| {' | '.join(cells)} |{BREAK}"
            self.pieces[self._row[0] :] = [row + "\n" * typed.count("\n")]

    def _write(self, words: str) -> None:
        if not words:
            return
        # A label may touch its value, as in `**Type**mechanical`.
        if self._after_label and re.match(r"[\w:;.)][\w+\[]", self._last_character() + words[0]):
            words = f" {words}"
        self._after_label = False
        self.pieces.append(words)
        self._is_new_item = self._is_new_item and words.isspace()
        letters = [0] * sum(map(str.isalnum, plain(words)))
        for spans in self.spans.values():
            spans += letters

    def _last_character(self) -> str:
        return self.pieces[-1][-1] if self.pieces else " "
