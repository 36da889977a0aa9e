"""markdown-it, set up for the loose Markdown that converters make of web pages and PDFs."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt, rules_inline
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

# markdown-it's inline rules stop at a blank line, which these may hold.
_HIDDEN = re.compile(
    r"(?is)<!--(?:[^-<]|-(?!->)|<(?!!--)){0,20000}+-->|<[!?](?:doctype|xml)[^<>]{0,300}>"
    r"|<(script|style|head|nav|svg|select|noscript)\b[^<>]*+>(?:[^<]++|<(?!/?\1\b))*+</\1>"
)
_OPENS = re.compile(r"(?:\*\*++|__++|(?<!\d)\*(?=[^*]{1,400}\*)|(?<!\w)_ ?(?=[^_]{1,400}_))\S")
# A note is mostly such links. With them gone, most of its paragraphs need no parsing.
_PLAIN_LINK = re.compile(r"(?<![!\\])\[([A-Za-z][A-Za-z\d '’-]*)\]\([^\s()<>]*(?: \"[^\"\n]*\")?\)")
_TAG = re.compile(r"</?[A-Za-z][^<>]{0,2000}>")


def inline_tokens(text: str) -> Iterator[Token]:
    """The words, emphasis and HTML tags of `text`. Every line break is in one of the tokens."""
    text = _HIDDEN.sub(lambda match: "\n" * match[0].count("\n"), text)
    text = re.sub(r"(?m)^([ \t]*)\* ", r"\1- ", text)  # a bullet must not close italics
    text = _PLAIN_LINK.sub(r"\1", text)
    for paragraph in re.split(r"(?<=\n\n)(?=.)", text):
        if re.search(r"[\\*_\[<]", paragraph):
            yield from _PARSER.inline.parse(paragraph, _PARSER, {}, [])
        else:
            yield Token("text", "", 0, content=paragraph)


def _emphasis(state: StateInline, silent: bool) -> bool:
    """CommonMark leaves the marks in `**Note:**The` and `*web *`, and takes those in `2*3*4`."""
    start, count = state.pos, len(state.delimiters)
    if state.src[start] not in "*_" or not rules_inline.emphasis.tokenize(state, silent):
        return False
    opens = bool(_OPENS.match(state.src, start))
    for mark in state.delimiters[count:]:
        mark.open, mark.close = opens, True
    return True


def _link_or_image(state: StateInline, silent: bool) -> bool:
    """Inline tokens have no line numbers, so the line breaks that these rules drop are put back."""
    start = state.pos
    if state.src[start] not in "[!":
        return False
    if not (rules_inline.link(state, silent) or rules_inline.image(state, silent)):
        return False
    if not silent:
        typed = state.src[start : state.pos]
        dropped = typed if typed[0] == "!" else typed.rpartition("](")[2]
        state.push("text", "", 0).content = "\n" * dropped.count("\n")
    return True


def _tag(state: StateInline, silent: bool) -> bool:
    """CommonMark refuses tags that browsers take, such as `<a href=find?id=3>`."""
    if tag := _TAG.match(state.src, state.pos, state.posMax):
        state.pos = tag.end()
        if not silent:
            state.push("html_inline", "", 0).content = tag[0]
    return bool(tag)


_PARSER = MarkdownIt("zero").enable(["escape", "emphasis"])
_PARSER.inline.ruler.at("emphasis", _emphasis)
_PARSER.inline.ruler.push("link_or_image", _link_or_image)
_PARSER.inline.ruler.push("tag", _tag)
_PARSER.normalizeLink = lambda url: url  # type: ignore[method-assign]
_PARSER.validateLink = lambda url: True  # type: ignore[method-assign]  # only its words are kept
