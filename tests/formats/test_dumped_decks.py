"""A deck that a program writes, as JSON or in any style of YAML, is read back as it was."""

import json
import random
import re

import pytest
import yaml

from trapprint.formats.yaml_file import parse_yaml
from trapprint.loader.known_keys import deck_keys
from trapprint.model.located import Items, Pairs

DECKS = 8
BITS = [
    *("word", "Room", "a b", "12:30", "Note:", "damage:2", ": ", "#", " #3", " #red", "# ", "#f00"),
    *("-", "- ", "—", "– ", "• ", "1. ", "---", "...", "? ", "*", "*a", "&a ", "!", "!!str ", "|"),
    *(">", "%", "@", "`", "=", "<<", ",", "[", "]", "{", "}", "'", '"', "“", "”", "‘", "’", "\\"),
    *("\\n", "map.png", "\n", "\n\n", " ", " ", "  ", "\t", "\u00a0", "é", "😀", "𝔄", "null", "~"),
]
YAML_STYLES = {
    "block": {"default_flow_style": False},
    "flow": {"default_flow_style": True},
    "mixed": {"default_flow_style": None},
    "single-quoted": {"default_style": "'"},
    "double-quoted": {"default_style": '"'},
    "literal": {"default_style": "|"},
    "folded": {"default_style": ">"},
    "canonical": {"canonical": True},
}
JSON_STYLES = {
    "minified": {"separators": (",", ":")},
    "spaces": {"indent": 2},
    "tabs": {"indent": "\t"},
    "no indent": {"indent": 0},
}
# With no quotes round them, these mean more to a GM than to the standard: an odd space, curly
# quotes round a name, a bullet, and a key with no space after it.
MEANS_MORE = re.compile(r"\u00a0|^[“”‘]|(^| )([-–•*]|\d+[.)])( |$)|^[—−] |damage:|:\d+$|Note:( |$)")


class Dumper(yaml.SafeDumper):
    def represent_str(self, text):
        style = "'" if MEANS_MORE.search(text) and not self.default_style else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


Dumper.add_representer(str, Dumper.represent_str)


def random_deck(dice):
    def text(most=12):
        return "".join(dice.choices(BITS, k=dice.randint(1, most)))

    shared = {text(3): text(), "list": [text(), 7, None, True]}  # dumped with an anchor
    cards = {
        text(dice.choice([4, 80])): dice.choice(
            [text(), None, {"text": text(40), "flavor": text(), "copies": 2, "extra": shared}]
        )
        for _ in range(4)
    }
    traps = [{"name": text(4), "clues": [text(), text(30)], "extra": shared, "paths": {}}]
    return {"title": text(), "cards": cards, "traps": traps}


def as_text(value):
    if isinstance(value, dict):
        return {key: as_text(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [as_text(inner) for inner in value]
    return "" if value is None else value if isinstance(value, str) else json.dumps(value)


def plain(node):
    if isinstance(node, Pairs):
        return {str(key): plain(value) for key, value in node.pairs}
    return [plain(value) for value in node.values] if isinstance(node, Items) else str(node)


def check(source, deck):
    """Alone, and beside a loose line, which sends the whole file to be mended."""
    for before, loose in [
        ("", []),
        ("title: Room #3: *Pit*\n---\n", [{"title": "Room #3: *Pit*"}]),
    ]:
        problems = []
        documents = parse_yaml(before + source, "deck.yaml", problems, deck_keys())
        assert ([*map(plain, documents)], problems) == ([*loose, as_text(deck)], []), source


@pytest.mark.parametrize("width", [20, 1000])
@pytest.mark.parametrize("style", YAML_STYLES)
def test_yaml(style, width):
    dice = random.Random(f"{style} {width}")
    for _ in range(DECKS):
        deck = random_deck(dice)
        how = {"allow_unicode": dice.random() < 0.8, "indent": dice.choice([2, 4]), "width": width}
        source = yaml.dump(deck, Dumper=Dumper, **how, **YAML_STYLES[style])
        # PyYAML's writer alters some text as it wraps it, so the truth is what its reader gives.
        check(source, yaml.load(source, getattr(yaml, "CSafeLoader", yaml.SafeLoader)))


@pytest.mark.parametrize("ensure_ascii", [False, True])
@pytest.mark.parametrize("style", JSON_STYLES)
def test_json(style, ensure_ascii):
    dice = random.Random(f"{style} {ensure_ascii}")
    for _ in range(DECKS):
        deck = random_deck(dice)
        check(json.dumps(deck, ensure_ascii=ensure_ascii, **JSON_STYLES[style]), deck)


@pytest.mark.parametrize("style", ["minified", "tabs"])  # one long line, and many
def test_a_long_json_deck(style):
    deck = {"cards": {f"Card {n}": {"text": "Room #3: a pit. " * 5} for n in range(1200)}}
    check(json.dumps(deck, **JSON_STYLES[style]), deck)


def test_a_long_deck_in_brackets_with_loose_values():
    cards = "".join(f"  Room #{n}: {{color: #f00, copies:2}},\n" for n in range(2100))
    (root,) = parse_yaml(f"cards: {{\n{cards}}}\n", "deck.yaml", problems := [], deck_keys())
    name, last = root.pairs[0][1].pairs[-1]
    assert (name, name.place.line, problems) == ("Room #2099", 2101, [])
    assert plain(last) == {"color": "#f00", "copies": "2"}
