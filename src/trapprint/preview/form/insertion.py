"""Inserts a trap into the text of a deck file, and changes nothing that was there.

ruamel.yaml's round trip can't do this: it refuses the tabs and unquoted colons that our loader
takes, and it respaces brackets and drops some comments. A loose file may be misjudged here, so
each result is only a proposal, which the caller loads before saving it.
"""

import re
from collections.abc import Iterator, Mapping, Sequence

from trapprint.formats.yaml_writer import Inline, to_yaml
from trapprint.model.located import Items, Node, Pairs, Text, is_empty, plain_key
from trapprint.preview.problem_owners import indent_of, is_content

_STEP = "  "
_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")
_GAP = r"(?:\s|#[^\r\n]*)*+"
_FLOW_TRAPS = re.compile(rf"""(?i)traps["']?\s*:{_GAP}(?:&\S+{_GAP})?[\[{{]""")
_FLOW_TOKEN = re.compile(
    r"""(?<!\w)(?:"(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+')|(?P<comment>(?<=\s)#(?!\d)[^\r\n]*)|\S"""
)
_DOCUMENT_EDGE = re.compile(r"(---|\.\.\.)(\s|$)")
_DASH = re.compile(r"\s*[-–—−•](\s|$)")


def value_of(document: Node | None, key: str) -> tuple[Text, Node] | None:
    pairs = document.pairs if isinstance(document, Pairs) else ()
    return next((pair for pair in pairs if plain_key(pair[0]) == key), None)


def proposals(
    text: str, document: Node | None, name: str, fields: Mapping[str, object]
) -> Iterator[str]:
    """Versions of `text` with the trap added to `document`, the tidiest first."""
    lines = _LINE.findall(text)
    section = value_of(document, "traps")
    is_list = section is not None and isinstance(section[1], Items)
    entry: Mapping[str, object] | list[object] = (
        [{"name": name, **fields}] if is_list else {name: fields}
    )
    start = section[0] if section else document
    first = (start.place.line or 1) - 1 if start is not None else 0
    offset = sum(map(len, lines[:first]))
    if section:
        flow = _FLOW_TRAPS.search(text, offset)
        if flow and flow.start() < offset + len(lines[first]):
            yield from _into_flow(text, flow.end(), entry)
        elif not isinstance(section[1], Text) or is_empty(section[1]):
            yield from _into_block(lines, first, entry)
    elif flow := re.compile(r"(?:--- )?\s*\{").match(text, offset):
        yield from _into_flow(text, flow.end(), {"traps": entry})
    else:
        edges = (n for n in range(first + 1, len(lines)) if _DOCUMENT_EDGE.match(lines[n]))
        end = next(edges, len(lines)) if document else len(lines)
        indent = indent_of(lines[first]) if document else ""
        for step in dict.fromkeys([_usual_step(lines[first:end], indent), _STEP]):
            yield _spliced(lines, end, _block({"traps": entry}, indent, step), bool(lines))


def _into_block(lines: Sequence[str], key: int, entry: object) -> Iterator[str]:
    outer = indent_of(lines[key])
    inner, end, is_spaced = None, key + 1, False
    for number, line in enumerate(lines[key + 1 :], key + 1):
        is_inside = len(indent_of(line)) > len(outer) or _DASH.match(line)
        if is_content(line) and not is_inside:
            break
        if line.strip() and is_inside:  # a comment at the margin belongs to what follows
            is_spaced |= number > end and inner is not None
            inner = indent_of(line) if inner is None and is_content(line) else inner
            end = number + 1
    usual = (inner or "")[len(outer) :] or _usual_step(lines, outer)
    for step in dict.fromkeys([usual, _STEP]):
        block = _block(entry, outer + usual if inner is None else inner, step)
        yield _spliced(lines, end, block, is_spaced)


def _usual_step(lines: Sequence[str], outer: str) -> str:
    steps = (indent_of(line)[len(outer) :] for line in lines if is_content(line))
    return next(filter(None, steps), _STEP)


def _block(entry: object, indent: str, step: str) -> list[str]:
    """The entry's YAML lines, starting at `indent`, with `step` for each level."""
    block, indents = [], {0: indent}
    for line in to_yaml(entry).rstrip("\n").split("\n"):
        depth, words = len(indent_of(line)), line.lstrip(" ")
        own = indents.get(depth, indent + " " * depth)
        block.append(words and own + words)
        if words.startswith("- "):  # what follows a dash lines up with the text after it
            indents[depth + 2], indents[depth + 4] = own + _STEP, own + _STEP + step
        elif words:
            indents[depth + 2] = own + step
    return block


def _spliced(lines: Sequence[str], at: int, block: Sequence[str], is_spaced: bool) -> str:
    ends = (line[len(line.rstrip("\r\n")) :] for line in lines)
    end = next(filter(None, ends), "\n")
    before = "".join(lines[:at])
    if before and not before.endswith(("\r", "\n")):
        before += end
    blank = end if is_spaced and lines[at - 1].strip() else ""
    return before + blank + "".join(line + end for line in block) + "".join(lines[at:])


def _into_flow(text: str, start: int, entry: Mapping[str, object] | list[object]) -> Iterator[str]:
    """Puts the entry last, and then first, in the brackets that open just before `start`."""
    item = to_yaml(Inline(entry)).rstrip("\n")[1:-1]
    depth, last = 1, start
    for token in _FLOW_TOKEN.finditer(text, start):
        depth += (token[0] in ("[", "{")) - (token[0] in ("]", "}"))
        if depth == 0:
            comma = "" if last == start else " " if text[last - 1] == "," else ", "
            yield text[:last] + comma + item + text[last:]
            break
        last = last if token["comment"] else token.end()
    yield f"{text[:start]}{item}, {text[start:]}"
