"""Takes off what Obsidian and the Homebrewery add to Markdown. Every word stays on its line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from markdown_it import MarkdownIt

from trapprint.importers.text.pasted import without_site_markup

COST_OF_GLYPH = {
    **dict.fromkeys((">", "1", "a"), "[one-action]"),
    **dict.fromkeys((">>", "2", "d"), "[two-actions]"),
    **dict.fromkeys((">>>", "3", "t"), "[three-actions]"),
    "r": "[reaction]",
    "f": "[free-action]",
    "v": "[varies]",
    "?": "[varies]",
}

_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(?=[\w -]{1,40}:)(?:.*\n){1,300}?---[ \t]*(?=\n|\Z)")
_RUN_ON_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(?:(?:[\w-]+:|[ \t-]).*\n){0,60}?[\w-]+:.*---")
_SETTING = re.compile(r"(?m)^([\w-]+):[ \t]*[\"']?(.*?)[\"']?(?:---)?[ \t]*$")
_BLOCKS = MarkdownIt("commonmark").disable(["inline", "html_block", "code", "text_join"])
_NOT_PROSE = (
    *("statblock", "metadata", "css", "dataview", "dataviewjs", "js", "mermaid", "leaflet"),
    *("encounter", "encounter-table"),
)
_BREW = re.compile(r"(?m)^(?:\\(?:page|column)|\{\{(?![ <%]))|^```metadata|\*\* :: ")
_BREW_CLASSES = r"(?:\"[^\"\n{}]*\"|[^\s\"{}])*+"
_BREW_FURNITURE = re.compile(r"\b(?:pageNumber|footnote|artist|watermark|toc)\b")
_BREW_BRACES = re.compile(
    rf"\{{\{{(?![ <%]|[a-z_]+\.)({_BREW_CLASSES}) ?|\}}\}}|\{{\{{[^{{}}]*\}}\}}"
)
_BREW_LAYOUT = re.compile(
    r"(?m)^[ \t]*(?:\\(?:page|column)\w*(?: ?\{.*\})?|:+)[ \t]*$"
    r"|(?<!\{)\{(?:[\w#-]+(?::(?:\"[^\"\n]*\"|[^,{}\s]+))?[, ]*){1,20}+\}(?!\})"
    r"|<div class=['\"](?:pageNumber|footnote)[^<>]*>[^<>]*</div>"
)
_ACTION_LINK = re.compile(
    r"\[(>{1,3}|[RFV?])\]\([^()\n]*\)|class=\"[\w -]*action[\w -]*\">(\w)(?=<)"
)
_OBSIDIAN = re.compile(
    r"(?m)%%(?:[^%]|%(?!%)){0,5000}+%%|`dice: ?\[\[[^`\n]*`|(?:^| )\^[\w-]+[ \t]*$"
    r"|^[ \t>]*(?:`{3,}|~{3,})[^`\n]*$|(?<=>) ?\[![\w|-]+\][+-]?|\{[:#][^{}\n]{1,100}\}"
    r"|^[ \t]*(?:#[a-z][\w/-]*[ \t]*)+$"
)
_BOX_TRAITS = re.compile(
    r"(?m)^(title:.*\n\s{0,9})((?:\[[^\[\]\n]*\]\((?=[^()\n]*traits/)[^()\n]*\)[ ,]*)++)$"
)
_BOX_TITLE = re.compile(r"(?m)^(?:title: ?(.*)|(?:collapse|icon|color): .*|#+ Stages?[ \t]*)$")


@dataclass(frozen=True)
class Fence:
    kind: str
    content: str
    first: int  # its lines in the file, counted from 0
    after: int


@dataclass(frozen=True)
class Note:
    text: str
    front_matter: str
    settings: dict[str, str]  # the plain values of its front matter, which may be broken YAML
    fences: list[Fence]  # those that hold no prose, and are left out of `text`
    is_brew: bool


def read_note(typed: str) -> Note:
    front = _FRONT_MATTER.match(typed) or _RUN_ON_FRONT_MATTER.match(typed)
    front_matter = front[0] if front else ""
    text = _blank(front_matter) + typed[len(front_matter) :]
    fences = (
        list(_fences(text)) if re.search(rf"[`~]{{3}} ?(?:{'|'.join(_NOT_PROSE)})", text) else []
    )
    lines = text.split("\n")
    for fence in fences:
        lines[fence.first : fence.after] = [""] * (fence.after - fence.first)
    text = without_site_markup("\n".join(lines))
    if is_brew := bool(_BREW.search(typed)):
        text = _without_brew_markup(text)
    stated = "\n".join(
        [front_matter, *(each.content for each in fences if each.kind == "metadata")]
    )
    settings = {key.lower(): value for key, value in _SETTING.findall(stated) if value.strip(" -")}
    return Note(_without_obsidian_markup(text), front_matter, settings, fences, is_brew)


def _blank(text: str) -> str:
    return "\n" * text.count("\n")


def _fences(text: str, offset: int = 0, depth: int = 0) -> Iterator[Fence]:
    for token in _BLOCKS.parse(text):
        if token.type == "fence" and token.map:
            first, after = (offset + line for line in token.map)
            if (kind := token.info.strip().lower()) in _NOT_PROSE:
                yield Fence(kind, token.content, first, after)
            elif kind.startswith("ad-") and depth < 3:
                yield from _fences(token.content, first + 1, depth + 1)


def _without_brew_markup(text: str) -> str:
    kept, done = [], 0
    dropping: list[bool] = []  # for each open block, whether it is the page's furniture
    for brace in _BREW_BRACES.finditer(text):
        words, done = text[done : brace.start()], brace.end()
        kept.append(_blank(words) if dropping and dropping[-1] else words)
        if brace[0] == "}}":
            del dropping[-1:]
        elif brace[1] is None:
            kept.append(brace[0])  # another program's tag
        else:
            dropping.append(any(dropping[-1:]) or bool(_BREW_FURNITURE.search(brace[1])))
    text = _BREW_LAYOUT.sub(lambda match: _blank(match[0]), "".join([*kept, text[done:]]))
    return re.sub(r" ?:: ?", " ", text)


def _without_obsidian_markup(text: str) -> str:
    text = _ACTION_LINK.sub(_cost, text)
    if "```ad-" in text:
        text = _BOX_TITLE.sub(_box_title, _BOX_TRAITS.sub(_in_brackets, text))
    text = _OBSIDIAN.sub(lambda match: _blank(match[0]), text)
    text = re.sub(r"`(?:dice(?:-mod)?: ?([^`|\n]*)[^`\n]*|([^`\n]+))`", r"\1\2", text)
    return re.sub(r"==(?=\w)([^=\n]{1,300})==|<(\d[^<>\n]{0,30})>", r"\1\2", text)


def _cost(glyph: re.Match[str]) -> str:
    words = COST_OF_GLYPH.get((glyph[1] or glyph[2]).lower(), glyph[2])
    return words if glyph[1] else f">{words}"


def _in_brackets(traits: re.Match[str]) -> str:
    names = re.findall(r"\[([^\]]*)\]", traits[2])
    return f"{traits[1]}({', '.join(names)})"


def _box_title(line: re.Match[str]) -> str:
    """An ability's name in bold. In an attack, `Shuttle (18)` means +18."""
    title = (line[1] or "").strip()
    if re.match(r"\**(?:Melee|Ranged)", title):
        return re.sub(r"\(\+?(\d+)\)", r"+\1", title, count=1)
    return f"**{title}**" if title and "**" not in title else title
