"""Makes a deck file's text say something new, and changes as few of its lines as it can.

ruamel.yaml's round trip can't do this: it refuses the tabs and unquoted colons that our loader
takes, and it respaces brackets and drops some comments. A loose file may be misjudged here, so
each result is only a proposal, which the caller reads back before saving it.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise

from trapprint.model.located import Items, Node, Text
from trapprint.preview.editing.brackets import Unclear, rebracketed
from trapprint.preview.editing.nodes import (
    STEP,
    Child,
    as_lines,
    children_of,
    indent_of,
    is_content,
    matches,
    shape,
    texts_of,
)

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_EDGE = re.compile(r"(---|\.\.\.)(\s|$)|```")
_DASH = re.compile(r"\s*([-–—−•])(\s|$)")
_OPENING = re.compile(r"(?:\s|(?<!\S)#[^\r\n]*|&\S+|\A---)*+(?=[\[{])")
_MOST_ANCHORS_TRIED = 12


@dataclass(frozen=True)
class Wishes:
    """How some values are to be written, each by its `id`."""

    copied: Mapping[int, Sequence[str]] = field(default_factory=dict)  # as these lines
    gone: frozenset[int] = frozenset()  # deleted or moved away, with the comments inside them


def proposals(text: str, old: Sequence[Node], new: Sequence[Node], wishes: Wishes) -> Iterator[str]:
    """Versions of `text` whose documents are `new` in place of `old`, the tidiest first."""
    anchors = list(dict.fromkeys(re.findall(r"(?<!\S)&([\w-]+)", text)))
    # What refers to a changed value by its anchor must be written out, or it would change too.
    written_out = [[], *([name] for name in anchors[:_MOST_ANCHORS_TRIED]), anchors]
    for names in dict.fromkeys(map(tuple, written_out)):
        for is_plain in (False, True):
            with suppress(Unclear):
                rewriter = _Rewriter(text, names, Wishes({}, wishes.gone) if is_plain else wishes)
                rewriter.step = STEP if is_plain else rewriter.step
                yield rewriter.documents(old, new)


def lines_of(text: str, child: Child) -> list[str]:
    """The lines of a block's child, and the comments just above them, moved to the margin."""
    key, value = child
    lines, first = _LINE.findall(text), ((value if key is None else key).place.line or 1) - 1
    indent, last = indent_of(lines[first]), first + 1
    while last < len(lines) and not (
        is_content(lines[last]) and len(indent_of(lines[last])) <= len(indent)
    ):
        last += 1
    own = lines[_lead(lines, first, 0) : _end(lines, first, last)]
    return [line.removeprefix(indent).rstrip("\r\n") for line in own]


class _Rewriter:
    def __init__(self, text: str, anchors: Sequence[str], wishes: Wishes) -> None:
        self.lines, self.wishes = _LINE.findall(text), wishes
        self.end = next(iter(re.findall(r"\r\n|\r|\n", text)), "\n")
        self.is_unended = bool(text) and not text.endswith(("\r", "\n"))
        if self.is_unended:
            self.lines[-1] += self.end
        names = "|".join(map(re.escape, anchors)) or "(?!)"
        self.anchored = re.compile(rf" ?(?<![^\s\[,])[&*](?:{names})(?![\w*-])")
        self.step = next(filter(None, map(indent_of, filter(is_content, self.lines))), STEP)

    def documents(self, old: Sequence[Node], new: Sequence[Node]) -> str:
        lines = list(self.lines)
        for before, after in reversed(list(zip(old, new, strict=False))):
            first = (before.place.line or 1) - 1
            edges = (n for n in range(first + 1, len(lines)) if _EDGE.match(lines[n]))
            last = next(edges, len(lines))
            lines[first:last] = self._value(before, after, lines[first:last], first, 0)
        for number, document in enumerate(new[len(old) :], len(old)):
            copied = self.wishes.copied.get(id(document))
            own = (
                [line for each in children_of(document) for line in self._new(each, "")]
                if copied is None
                else self._ended(copied)
            )
            lines += [*self._ended(["", "---"] if number and own else []), *own]
        text = "".join(lines)
        is_end_kept = self.is_unended and lines[-1:] == self.lines[-1:]
        return text.removesuffix(self.end) if is_end_kept else text

    def _value(self, old: Node, new: Node, lines: list[str], first: int, at: int) -> list[str]:
        """`lines`, from the file's line `first`, hold `old` from their character `at` onward."""
        text = "".join(lines)
        if shape(old) == shape(new) and not self.anchored.search(text):
            return lines
        if isinstance(old, Text) or type(old) is not type(new):
            raise Unclear
        if opening := _OPENING.match(text[at:]):
            if self.anchored.search(text):
                raise Unclear
            return _LINE.findall(rebracketed(text, at + opening.end(), old, new))
        if not at:
            return self._block(old, new, lines, first)
        head = lines[0][:at] + self.anchored.sub("", lines[0][at:])
        if not re.fullmatch(r"\s*(&\S+)?\s*(#.*)?\s*", lines[0][at:]):
            raise Unclear
        return [head, *self._block(old, new, lines[1:], first + 1)]

    def _block(self, old: Node, new: Node, lines: list[str], first: int) -> list[str]:
        before, after = children_of(old), children_of(new)
        starts = self._starts(old, lines, first)
        indent = indent_of(lines[min(starts.values())])
        # Each child has its own lines, the comments that lead up to them, and a gap after them.
        own, leads, gaps, done = {}, {}, [], 0
        for (index, start), (_, limit) in pairwise([*starts.items(), (-1, len(lines))]):
            lead, end = _lead(lines, start, done), _end(lines, start, limit)
            gaps.append(lines[done:lead])
            leads[index], own[index], done = lines[lead:start], lines[start:end], end
        is_spaced = any(gap and not gap[-1].strip() for gap in gaps[1:])

        found = matches(before, after)
        staying = iter(index for index in starts if index in found)
        gap_before = dict(zip(starts, gaps, strict=True))
        result: list[str] = gap_before.pop(next(iter(starts)))
        unseen = iter(starts)

        def catch_up(until: int | None) -> None:
            """Gaps stay where they are, and so do the comments of a child that is dropped."""
            for index in unseen:
                gap = gap_before.get(index, [])
                if index == until:
                    return result.extend(gap if result or "".join(gap).strip() else [])
                is_gone = id(before[index][1]) in self.wishes.gone
                inner = [] if is_gone else _comments(own[index], before[index])
                kept = [*leads[index], *self._ended([indent + each for _, each in inner])]
                result.extend([*gap, *kept] if kept or "".join(gap).strip() else [])
            return None

        for child, at in zip(after, found, strict=True):
            if at is None or at not in starts:
                # One that has no lines here came by a `<<`, and needs none unless it is changed.
                if at is None or shape(before[at][1]) != shape(child[1]):
                    result += self._ended([""] if is_spaced and result else [])
                    result += self._new(child, indent)
                continue
            catch_up(next(staying))
            result += leads[at]
            result += self._child(before[at], child, own[at], first + starts[at])
        catch_up(None)
        return [*result, *lines[done:]]

    def _starts(self, old: Node, lines: list[str], first: int) -> dict[int, int]:
        """The line on which each child starts, by its index."""
        if isinstance(old, Items):
            indent = indent_of(next(filter(is_content, lines), ""))
            dashes = [
                n for n, line in enumerate(lines) if _DASH.match(line) and indent_of(line) == indent
            ]
            starts = dict(enumerate(dashes)) if len(dashes) == len(old.values) else {}
        else:
            keys = (key.place.line or 0 for key, _ in children_of(old) if key is not None)
            numbers = enumerate(line - 1 - first for line in keys)
            starts = {index: n for index, n in numbers if 0 <= n < len(lines)}
        is_merged = any(
            line.lstrip().startswith("<<") for line in filter(self.anchored.search, lines)
        )
        is_partial = len(starts) < len(children_of(old))
        if (
            not starts
            or any(a >= b for a, b in pairwise(starts.values()))
            or (is_merged and is_partial)
        ):
            raise Unclear
        return starts

    def _child(self, old: Child, new: Child, lines: list[str], first: int) -> list[str]:
        is_same = old[0] == new[0] and shape(old[1]) == shape(new[1])
        if is_same and not self.anchored.search("".join(lines)):
            return lines
        indent = indent_of(lines[0])
        with suppress(Unclear):
            if old[0] is None or new[0] is None:
                return self._item(old[1], new[1], lines, first)
            return self._pair(old[0], new[0], (old[1], new[1]), lines, first)
        written, comments = self._new(new, indent), _comments(lines, old)
        if comments and comments[0][0] == 0:
            comment = comments.pop(0)[1]
            spaces = re.search(rf"(\s*){re.escape(comment)}", lines[0])
            gap = spaces[1] if spaces else " "
            written[0] = written[0].removesuffix(self.end) + gap + comment + self.end
        return [*self._ended([indent + comment for _, comment in comments]), *written]

    def _pair(
        self, key: Text, new_key: Text, values: tuple[Node, Node], lines: list[str], first: int
    ) -> list[str]:
        indent = indent_of(lines[0])
        typed = re.match(rf"""\s*(["']?){re.escape(key)}\1\s*:""", lines[0])
        if not typed or (not children_of(values[1]) and shape(values[0]) != shape(values[1])):
            raise Unclear
        head = typed[0] if key == new_key else as_lines((new_key, Text("")), indent, STEP)[0]
        return self._value(*values, [head + lines[0][typed.end() :], *lines[1:]], first, len(head))

    def _item(self, old: Node, new: Node, lines: list[str], first: int) -> list[str]:
        """With a space for its dash, an item is a block like any other."""
        dash = _DASH.match(lines[0])
        if not dash or not children_of(new):
            raise Unclear
        at = dash.start(1)
        if not is_content(lines[0][at + 1 :]):
            return self._value(old, new, lines, first, at + 1)
        undashed = [f"{lines[0][:at]} {lines[0][at + 1 :]}", *lines[1:]]
        written = self._value(old, new, undashed, first, 0)
        top = next(n for n, line in enumerate(written) if is_content(line))
        written[top] = written[top][:at] + dash[1] + written[top][at + 1 :]
        return written

    def _new(self, child: Child, indent: str) -> list[str]:
        if (copied := self.wishes.copied.get(id(child[1]))) and child[0] is not None:
            return self._ended([line and indent + line for line in copied])
        return self._ended(as_lines(child, indent, self.step))

    def _ended(self, lines: Sequence[str]) -> list[str]:
        return [line + self.end for line in lines]


def _lead(lines: Sequence[str], start: int, least: int) -> int:
    """Where the comments that stand directly above the line `start` begin."""
    opening = indent_of(lines[start]) + "#"
    while start > least and lines[start - 1].startswith(opening):
        start -= 1
    return start


def _end(lines: Sequence[str], start: int, limit: int) -> int:
    """Where a child's lines end. A comment that is no deeper than it belongs to what follows."""
    depth = len(indent_of(lines[start]))
    while limit - 1 > start and not (
        is_content(last := lines[limit - 1]) or (last.strip() and len(indent_of(last)) > depth)
    ):
        limit -= 1
    return limit


def _comments(lines: Sequence[str], child: Child) -> list[tuple[int, str]]:
    """The comments in a child's lines, each with its line. A # in its text starts none."""
    words = " ".join(" ".join([child[0] or "", *texts_of(child[1])]).split())
    found = []
    for number, line in enumerate(lines):
        for mark in re.finditer(r"""(?<!\S)#+[^"'\\,\]}:#]*""", line):
            if " ".join(mark[0].split()) not in words:
                found.append((number, line[mark.start() :].rstrip()))
                break
    return found
