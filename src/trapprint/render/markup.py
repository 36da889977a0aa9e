"""Card text: bold, italic, paragraphs, lists, tables and icons. Anything else prints as typed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from typing import TYPE_CHECKING

from trapprint.files import bundled
from trapprint.files.icons import icon_hint
from trapprint.model.piece import Icon, Prose
from trapprint.model.text_tables import with_tables

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_ICON = re.compile(r":((?:3d-)?[a-zA-Z][\w-]*):")
_LONE_ICON = re.compile(r"(?<![\w:]):([a-zA-Z][\w-]*):(?!\w)")
_MINUS = re.compile(r"(?<![^\s(\[*/])-(?=\d)")
_NOT_INK = re.compile(r"[\s\u00ad\u200b\ufe0e\ufe0f-]")  # layout adds hyphens, so none is counted
# Stand-ins, while markdown-it reads the text, for what it must not take for emphasis.
_STAR, _UNDERSCORE = "\ufdd0", "\ufdd1"
_PLAIN_STAR = re.compile(r"\\\*|(?<=\d)\*(?=\d)")
_MARKED = re.compile(r"[*:\r]|-\d")
_LONGEST_WORD = 40


@dataclass(frozen=True)
class Icons:
    """Those that a text may name: the deck's own, and then the bundled ones."""

    own: tuple[Icon, ...] = ()

    def find(self, name: str, is_in_a_word: bool = False) -> Icon | None:
        # So many plain words name an icon that "Speed:fly:30" would otherwise get one.
        known = bundled.icons_in(bundled.ICON_FONT) if is_in_a_word else bundled.icons()
        own = next((icon for icon in reversed(self.own) if icon.name == name), None)
        return own or (Icon(name) if name in known else None)

    def hint(self, unknown: str) -> str:
        return icon_hint(unknown, (icon.name for icon in self.own))


@dataclass(frozen=True)
class Run:
    text: str = ""
    bold: bool = False
    italic: bool = False
    lead: bool = False
    icon: Icon | None = None

    @property
    def ink(self) -> int:
        return 1 if self.icon else ink(self.text)


@dataclass(frozen=True)
class Paragraph:
    runs: tuple[Run, ...]
    classes: tuple[str, ...] = ()
    keep_with_next: bool = False
    under: Prose | None = None

    @property
    def ink(self) -> int:
        return sum(run.ink for run in self.runs)

    @property
    def plain(self) -> str:
        return "".join("\ufffc" if run.icon else run.text for run in self.runs)

    def split(self, most_ink: int) -> tuple["Paragraph", "Paragraph"]:
        """Two parts, the first with no more than `most_ink`, between words if it can be."""
        plain = self.plain
        inked = [index for index, letter in enumerate(plain) if not _NOT_INK.match(letter)]
        cut = inked[most_ink] if most_ink < len(inked) else len(plain)
        space = max(plain.rfind(" ", 0, cut), plain.rfind("\n", 0, cut))
        if cut - space <= _LONGEST_WORD:
            cut = space + 1
        head, tail, start = [], [], 0
        for run in self.runs:
            end = start + (1 if run.icon else len(run.text))
            if end <= cut:
                head.append(run)
            elif start >= cut:
                tail.append(run)
            else:
                head.append(replace(run, text=run.text[: cut - start]))
                tail.append(replace(run, text=run.text[cut - start :]))
            start = end
        rest = Paragraph(tuple(tail), (*self.classes, "rest"), under=self.under)
        return Paragraph(tuple(head), self.classes, under=self.under), rest


def ink(text: str) -> int:
    """How many characters leave a mark. Laid-out lines are matched to their source by it."""
    return len(_NOT_INK.sub("", text))


def paragraphs(prose: Prose, icons: Icons) -> list[Paragraph]:
    role = (prose.role,) if prose.role else ()
    found = [
        Paragraph(
            runs(block, icons),
            (*role, "item") if is_item else role,
            prose.keep_with_next,
            prose.under,
        )
        for is_item, block in _blocks(prose.source)
    ]
    if prose.lead:
        found = found or [Paragraph((), role, prose.keep_with_next)]
        found[0] = replace(found[0], runs=(Run(f"{prose.lead} ", lead=True), *found[0].runs))
    return found


def plain_lines(prose: Prose, icons: Icons) -> Iterator[str]:
    """Its paragraphs without their marks, for a terminal or a tabletop. A table becomes a list."""
    for part in with_tables(prose, most_columns=0):
        for paragraph in paragraphs(part, icons) if isinstance(part, Prose) else ():
            words = (f"({run.icon.name})" if run.icon else run.text for run in paragraph.runs)
            yield ("• " if "item" in paragraph.classes else "") + "".join(words)


def unknown_icons(source: str, icons: Icons) -> list[str]:
    return [name for name in _LONE_ICON.findall(source) if not icons.find(_icon_key(name))]


def _blocks(source: str) -> Iterator[tuple[bool, str]]:
    for block in re.split(r"\n\s*\n", source.strip()):
        # An item starts at a dash, and takes in the indented lines below it.
        for index, part in enumerate(
            re.split(r"(?m)^[ \t]*- +(.*(?:\n[ \t]+(?!\s*- ).*)*)", block)
        ):
            is_item = index % 2 == 1
            if part.strip():
                lines = (line.strip() for line in part.strip().split("\n"))
                yield is_item, (" " if is_item else "\n").join(lines)


@cache
def _inline_parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("zero").enable("emphasis")


def runs(source: str, icons: Icons) -> tuple[Run, ...]:
    """One paragraph's text, cut where its style changes."""
    if not _MARKED.search(source):
        return (Run(source),) if source else ()
    shielded = _PLAIN_STAR.sub(_STAR, _MINUS.sub("−", source)).replace("_", _UNDERSCORE)
    found: list[Run] = []
    for text, bold, italic in _emphasised(shielded):
        typed = text.replace(_STAR, "*").replace(_UNDERSCORE, "_")
        found += _with_icons(Run(typed, bold, italic), icons)
    return tuple(run for run in found if run.text or run.icon)


def _emphasised(text: str) -> Iterator[tuple[str, bool, bool]]:
    """Each stretch of `text`, and whether it is bold and italic."""
    if "*" not in text and "\r" not in text:  # so that most decks never load the parser
        yield text, False, False
        return
    depth = {"strong": 0, "em": 0}
    for token in _inline_parser().parseInline(text)[0].children or ():
        if token.tag in depth:
            depth[token.tag] += token.nesting
        else:
            yield token.content, depth["strong"] > 0, depth["em"] > 0


def _with_icons(run: Run, icons: Icons) -> Iterator[Run]:
    start = search_from = 0
    while match := _ICON.search(run.text, search_from):
        before, after = (run.text[at : at + 1] for at in (match.start() - 1, match.end()))
        if icon := icons.find(_icon_key(match[1]), before.isalpha() or after.isalnum()):
            yield replace(run, text=run.text[start : match.start()])
            yield Run(icon=icon)
            start = search_from = match.end()
        else:
            search_from = match.end() - 1
    yield replace(run, text=run.text[start:])


def _icon_key(name: str) -> str:
    return name.lower().replace("_", "-")
