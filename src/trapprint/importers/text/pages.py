"""Takes a printed page's running heads and page numbers out of its text."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise

PAGE_BREAK = "\f"
LEFT_OUT = "\x1d"  # stands for a line that is neither text nor a gap

_EDGE_LINES, _SHORTEST_PAGE, _LONGEST_HEAD = 2, 12, 80
_PAGE_NUMBER = re.compile(r"(?i)[-–— ]*(?:page )?(\d{1,4})(?: ?(?:of|/) ?\d{1,4})?[-–— ]*")
_NUMBERED_HEAD = re.compile(r"(\d{1,3})[ |•·]+([^\d.;]{6,60})|([^;]{6,60}?)[ |•·]+(\d{1,3})")
_OF_A_TRAP = re.compile(
    r"(?i)\b(?:DC|CR|AC|HP|XP|hardness|stage|room|area|levels?|\d+d\d+)\b"
    r"|(?:hazard|trap)(?: .?\d+)?$"
    r"|^(?:[*_ ]*)(?:trigger|effects?|reset|type|duration|immunities|success|failure|critical)\b"
)


def without_running_heads(text: str) -> tuple[str, list[str]]:
    """The text with `LEFT_OUT` for each head and page number, and the heads that it had."""
    lines = text.split("\n")
    filled = [index for index, line in enumerate(lines) if line.strip()]
    numbers = set(_page_numbers(lines, filled))
    breaks = [
        at
        for at, index in enumerate(filled)
        if index in numbers or any(PAGE_BREAK in line for line in lines[index - 1 : index + 1])
    ]
    if not breaks:
        return text, []
    breaks = [0, *breaks, len(filled)]
    edges = {i for at in breaks for i in filled[max(0, at - _EDGE_LINES) : at + _EDGE_LINES + 1]}
    wording = {index: re.sub(r"[\d\s#]+", " ", lines[index]).strip() for index in filled}
    at_edges, anywhere = Counter(wording[index] for index in edges), Counter(wording.values())
    heads = {
        index
        for index in edges
        if 1 < at_edges[wording[index]] == anywhere[wording[index]] and may_be_head(lines[index])
    }
    found = [wording[index] for index in sorted(heads) if wording[index]]
    for index in heads | numbers:
        for step in (-1, 1):  # the blank lines around it are no end of a paragraph
            near = index + step
            while 0 <= near < len(lines) and not lines[near].strip(f" {PAGE_BREAK}"):
                lines[near], near = LEFT_OUT, near + step
        lines[index] = LEFT_OUT
    return "\n".join(lines), list(dict.fromkeys(found))


def may_be_head(line: str) -> bool:
    line = line.strip()
    is_prose = line[:1].islower() and not re.match(r"\S+\.\w\w", line)  # but a web address may be
    is_prose = is_prose or bool(re.search(r"[a-z][.;,]$", line) and "©" not in line)
    return len(line) <= _LONGEST_HEAD and not (is_prose or _OF_A_TRAP.search(line))


def _page_numbers(lines: Sequence[str], filled: Sequence[int]) -> Iterator[int]:
    """Lines that count up from page to page, with a title beside the number or none."""
    found = []
    for above, index in pairwise([filled[0], *filled] if filled else []):
        line = lines[index].strip()
        if len(line) > _LONGEST_HEAD or re.search(r"(?i)\b(?:DC|CR|AC|HP|hazard)$", lines[above]):
            continue
        if number := _PAGE_NUMBER.fullmatch(line):
            found.append((index, int(number[1]), ""))
            if any(PAGE_BREAK in near for near in lines[max(0, index - 2) : index + 3]):
                yield index
        elif (head := _NUMBERED_HEAD.fullmatch(line)) and may_be_head(line) and line[0] != "#":
            found.append((index, int(head[1] or head[4]), head[2] or head[3]))
    last: dict[str, tuple[int, int]] = {}
    for index, page, title in found:
        earlier, its_page = last.get(title, (0, -9))
        if 0 < page - its_page <= 2 and index - earlier >= _SHORTEST_PAGE:
            yield from (earlier, index)
        last[title] = index, page
