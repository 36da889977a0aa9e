"""Better hints for a key that doesn't belong, from what the rest of the format calls it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from trapprint.loader.known_keys import SECTION_KEYS
from trapprint.model.located import Node, Pairs, Text, is_empty, plain_key
from trapprint.model.problems import Problem
from trapprint.systems.contract import Section
from trapprint.systems.registry import CATCH_ALL_SYSTEM, SYSTEMS

_OTHER_WORDS = {
    "dmg": "damage",
    **dict.fromkeys(("picture", "pic", "img", "photo"), "image"),
    **dict.fromkeys(("count", "qty", "quantity"), "copies"),
    **dict.fromkeys(("boxed_text", "box_text"), "read_aloud"),
    **dict.fromkeys(("hint", "hints"), "clues"),
}
_WORDS_FOR_TEXT = ("note", "notes", "desc", "effect", "effects", "save", "special")


def rehint_entry(problems: list[Problem], start: int, body: Node, section: Section[Any]) -> None:
    """Mends the hints from `start` on, which reading `body` gave."""

    def hint(key: Text, value: Node, problem: Problem) -> str | None:
        is_vague = problem.code == "unknown-key" and problem.hint.startswith("check the indent")
        return _entry_hint(plain_key(key), section) if is_vague else None

    _rehint(problems, start, body, hint)


def rehint_top(problems: list[Problem], start: int, root: Node) -> None:
    _rehint(problems, start, root, _top_hint)


def _rehint(
    problems: list[Problem],
    start: int,
    node: Node,
    hint: Callable[[Text, Node, Problem], str | None],
) -> None:
    if start == len(problems) or not isinstance(node, Pairs):
        return
    pairs = {(key.place.line, key.place.column): (key, value) for key, value in node.pairs}
    for index, problem in enumerate(problems[start:], start):
        pair = pairs.get((problem.line, problem.column))
        if pair and (better := hint(*pair, problem)):
            problems[index] = replace(problem, hint=better)


def _systems_with(key: str) -> list[str]:
    """Those whose traps have this key. The one for any game comes first."""
    names = [
        name
        for name, system in SYSTEMS.items()
        for section in system.sections
        if section.key == "traps" and key in (*section.model.keys(), *section.model.SPELLINGS)
    ]
    return sorted(names, key=lambda name: name != CATCH_ALL_SYSTEM.name)


def _entry_hint(key: str, section: Section[Any]) -> str | None:
    own = section.model.keys()
    if _OTHER_WORDS.get(key) in own:
        return f'did you mean "{_OTHER_WORDS[key].replace("_", " ")}"?'
    if key in _WORDS_FOR_TEXT:
        return "put its words in `text`"
    if key == "dc" and "conceal" in own:
        return "`difficulty` is how hard it is to beat, and `conceal` is the DC to find it"
    if systems := _systems_with(key):
        if section.key != "traps":
            return "only a trap has it: move this entry under `traps:`, or put the words in `text`"
        return (
            f"it is a key of {systems[0]} traps: for those, put `system: {systems[0]}` at the top "
            "of the file; or else put the words in `text`"
        )
    return None


def _top_hint(key: Text, value: Node, problem: Problem) -> str | None:
    if problem.code == "duplicate-key" and plain_key(key) in SECTION_KEYS:
        return f"delete this line, and keep what is below it under the first `{key}:`"
    if problem.code != "unknown-key":
        return None
    if isinstance(value, Text) and value and _systems_with(plain_key(key)):
        return "it is a key of an entry: indent it two spaces more than that entry's name"
    if is_empty(value) and problem.hint.startswith("check the indent"):
        return "if it is a name, put it under `traps:` or `cards:`, indented two spaces"
    return None
