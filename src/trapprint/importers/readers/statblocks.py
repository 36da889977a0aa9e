"""Obsidian's Fantasy Statblocks: YAML in a `statblock` fence, or in a note's front matter."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PurePath

from trapprint.formats.yaml_file import parse_yaml
from trapprint.importers.block import PATHFINDER_2, Action, Block
from trapprint.importers.fields import OF_A_TRAP, TRAP_WORD, fill, is_nothing
from trapprint.importers.harvest import Harvest
from trapprint.importers.readers.pathfinder_2e_fields import fill_hazard
from trapprint.importers.text.labels import field_called
from trapprint.importers.text.notes import Fence
from trapprint.importers.text.prose import card_text, plain_text
from trapprint.importers.text.source import Source
from trapprint.importers.text.tags import unknown_tags
from trapprint.model.located import Items, Node, Pairs
from trapprint.model.problems import DeckError, Place

# What only the plugin needs.
_SETTINGS = re.compile(
    r"name|layout|statblock|columns?\w*|forcecolumns|image|token|dice|render|bestiary|export|tags"
    r"|aliases|cssclass\w*|obsidianuimode|modifier|size|alignment|statblock-link|notetype|note"
)
_ACTIONS = ("actions", "bonus_actions", "reactions", "legendary_actions", "lair_actions")
_PATHFINDER_LABELS = {
    **{key: key.title() for key in ("stealth", "description", "disable", "routine", "reset")},
    **{key: key.title() for key in ("hardness", "immunities", "weaknesses", "resistances")},
    "ac": "AC",
    "hp": "HP",
    "sourcebook": "Source",
    "source": "Source",
}


def read_fences(source: Source) -> Harvest:
    return Harvest.of(
        _read(source, each) for each in source.note.fences if each.kind == "statblock"
    )


def read_front_matter(source: Source) -> Harvest:
    if source.note.settings.get("statblock") not in ("true", "yes"):
        return Harvest()
    return _read(source, Fence("", source.note.front_matter.strip().strip("-"), -1, 0))


def _read(source: Source, fence: Fence) -> Harvest:
    place = Place(source.name, max(1, fence.first + 1), 1, source.typed)
    try:
        root = next(iter(parse_yaml(fence.content, source.name, [])), None)
    except DeckError as error:
        if not TRAP_WORD.search(fence.content):
            return Harvest()
        fault = error.problems[0]
        place = replace(place, line=fence.first + 1 + (fault.line or 0))
        message = f"this stat block is left out, since its YAML can't be read: {fault.message}"
        return Harvest(problems=[place.warning("unread-trap", message, fault.hint)])
    stated = {key.lower(): node for key, node in root.pairs} if isinstance(root, Pairs) else {}
    name = plain_text(_words(stated.get("name") or stated.get("monster") or stated.get("creature")))
    kinds = (
        node for key, node in stated.items() if re.match(r"(sub)?type|level|layout|trait_", key)
    )
    kind = " ".join(map(_words, kinds))
    labels = {field_called(label) for key in stated for label, _ in _named(stated[key], key)}
    is_creature = "creature" in _words(stated.get("level")).lower() or "stats" in stated
    if not (TRAP_WORD.search(kind) or (len(labels & OF_A_TRAP) > 1 and not is_creature)):
        message = f'"{name or "a stat block"}" is left out: nothing says that it is a trap'
        return Harvest(
            problems=[place.note("not-a-trap", message, "if it is, give it `type: trap`")]
        )
    block = Block(name or PurePath(source.name).stem, place=place)
    if re.search(r"(?i)hazard ?[-–−]?\d|path(?:finder )?2e|pf2", kind):
        _fill_hazard(block, stated)
    else:
        fill(block, list(_pairs(block, stated)))
    if not (block.text or block.actions or block.description or block.routine or block.damage):
        message = f'"{block.name}" is left out: its stat block does not say what it does'
        return Harvest(problems=[place.warning("unread-trap", message, "type it in by hand")])
    return Harvest(blocks=[block], problems=list(unknown_tags(fence.content, place)))


def _words(node: Node | None) -> str:
    """To YAML, a [[link]] with no quotes is a list in a list."""
    if isinstance(node, Items):
        inner = ", ".join(filter(None, map(_words, node.values)))
        is_link = len(node.values) == 1 and isinstance(node.values[0], Items)
        return f"[[{inner}]]" if is_link else inner
    if isinstance(node, Pairs):
        return ", ".join(f"{key} {_words(value)}" for key, value in node.pairs)
    return node or ""


def _named(node: Node, key: str) -> Iterator[tuple[str, str]]:
    """Each `{name, desc}` or `[name, desc]` of a list. Any other value has `key` for its name."""
    if not isinstance(node, Items) or all(isinstance(each, str) for each in node.values):
        yield key, _words(node)
        return
    for each in node.values:
        parts = {str(name): value for name, value in each.pairs} if isinstance(each, Pairs) else {}
        if isinstance(each, Items) and len(each.values) == 2:
            parts = dict(zip(("name", "desc"), each.values, strict=True))
        if parts.keys() & {"name", "desc"}:
            yield _words(parts.get("name")), _words(parts.get("desc"))
        else:
            yield key, _words(each)


def _pairs(block: Block, stated: dict[str, Node]) -> Iterator[tuple[str, str]]:
    for key, node in stated.items():
        for typed, words in () if _SETTINGS.fullmatch(key) else _named(node, key):
            label, words = plain_text(typed).rstrip(".:"), card_text(words)
            if key in _ACTIONS and label != key and not field_called(label):
                block.actions.append(Action(label or "Action", effect=words))
            elif not (key == "type" and words.lower() == "trap"):
                yield label.replace("_", " ").capitalize() if label == key else label, words


def _fill_hazard(block: Block, stated: dict[str, Node]) -> None:
    block.game, paragraphs = PATHFINDER_2, list[str]()
    for key, node in stated.items():
        if key == "level":
            block.level = "".join(re.findall(r"-?\d+", re.sub("[–−]", "-", _words(node)))[:1])
        elif re.match(r"trait(_|s$)|rar|complex", key) and all(
            n == key for n, _ in _named(node, key)
        ):
            block.traits += re.findall(r"\w[\w-]+", plain_text(_words(node)).lower())
        elif not (_SETTINGS.fullmatch(key) or (key == "source" and "sourcebook" in stated)):
            paragraphs += (_paragraph(key, name, words) for name, words in _named(node, key))
    block.traits = [each for each in block.traits if each not in ("common", "simple", "hazard")]
    text = "\n\n".join(filter(None, paragraphs)).replace("Failiure", "Failure")
    fill_hazard(block, text.split("\n\n"))


def _paragraph(key: str, name: str, typed: str) -> str:
    words = card_text(re.sub(r"\b(\d+d\d+(?: ?[-+] ?\d+)?) \(\1\)", r"\1", typed))  # for a roller
    label = _PATHFINDER_LABELS.get(key, "") if name == key else plain_text(name)
    if label == "Source":
        words = plain_text(typed)
    if is_nothing(words) and name == key:
        return ""
    if label == "Stealth":
        words = re.sub(r"^(?=\d)", "DC ", words)
    if not label or words.replace("*", "").startswith(label):
        return words
    return f"**{label}** {words}".strip()
