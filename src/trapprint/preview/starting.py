"""New decks: an empty one, or an editable copy of any deck."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from trapprint.files.writing import draft_of
from trapprint.loader.deck_files import DeckReader
from trapprint.loader.header import Header
from trapprint.loader.house_rules import HouseRules
from trapprint.loader.loading import load
from trapprint.loader.locating import deck_files
from trapprint.loader.sections import Found
from trapprint.model.located import Items, Node, Pairs, Text, plain_key
from trapprint.model.problems import NOWHERE
from trapprint.preview.controls import controls
from trapprint.preview.editing.deck_text import DeckText, Named, section_of, with_key
from trapprint.preview.editing.drafts import settings_of
from trapprint.preview.editing.nodes import as_yaml, children_of, pair_of, writable
from trapprint.preview.open_deck import OpenDeck
from trapprint.preview.reporting import refusal
from trapprint.preview.shelf import free_file
from trapprint.systems.registry import DEFAULT_SYSTEM, SYSTEMS, bundled_rules
from trapprint.validation import fields
from trapprint.validation.deck import Deck

_OF_INCLUDES = ("include", "pick", "change", "game")


def start(open_deck: OpenDeck, title: str, system: str, game: str) -> None:
    title = " ".join(title.split()) or "My Traps"
    if system not in SYSTEMS:
        raise refusal("this game is not known", "reload the page", "bad-request")
    header = {"title": title, "system": None if system == DEFAULT_SYSTEM.name else system}
    open_deck.create(
        free_file(open_deck.folder, title, ".yaml"), as_yaml(header | {"game": game or None})
    )


def copy(open_deck: OpenDeck, deck_id: str) -> None:
    """Write every entry of the open deck into one new file, and open that."""
    deck = open_deck.current(deck_id)
    title = deck.title if open_deck.is_own else f"My {deck.title}"
    path = free_file(open_deck.home, title, ".yaml")
    text = "\n---\n".join(map(as_yaml, _documents(open_deck, deck, title)))
    with draft_of(path, text.encode()) as draft:
        made = load(draft, allow_folders=open_deck.allow_folders)
    if len(made.entries) != len(deck.entries) or len(made.errors) > len(deck.errors):
        why = next((each.message for each in made.errors), "some of its entries would be lost")
        raise refusal(f"this deck can't be copied into one file: {why}")
    open_deck.create(path, text)


def _documents(open_deck: OpenDeck, deck: Deck, title: str) -> Iterator[dict[str, object]]:
    """One for each system and game, the first with the deck's settings."""
    reader = DeckReader(open_deck.readable_folders, deck.rules, HouseRules(bundled_rules()))
    paths = deck_files(deck.path) if deck.path.is_dir() else [deck.path]
    files = [file for path in paths for file in reader.read(path, str(path))]
    found = [each for file in files if file.path not in reader.included for each in file.found]
    parts: dict[tuple[str, str], dict[str, list[Named]]] = {}
    for _, members in groupby(found, lambda each: id(each.source)):
        first, *others = members
        system = next(name for name, each in SYSTEMS.items() if first.section in each.sections)
        is_anyones = all(first.section in each.sections for each in SYSTEMS.values())
        home = system, str(first.source.reading.game)
        home = next(iter(parts), home) if is_anyones else home
        entries = parts.setdefault(home, {}).setdefault(first.section.key, [])
        entries.append(_as_picked([first, *others]))

    settings: dict[str, object] = {"title": title, "credit": deck.credit or None}
    if deck.path.suffix.lower() in (".yaml", ".yml"):
        stated = children_of(settings_of(DeckText.read(deck.path, deck.file), Header).body)
        own = {plain_key(key or "").replace("_", " "): writable(node) for key, node in stated}
        settings = (
            {"title": title} | {k: v for k, v in own.items() if k not in _OF_INCLUDES} | settings
        )
    if deck.house_rules is not None:  # which another file may have stated
        settings["rules"] = writable(deck.house_rules)
    stated_options = deck.options.model_fields_set
    options = (each for each in controls(deck.options) if each["name"] in stated_options)
    settings |= {str(each["name"]).replace("_", " "): each["value"] for each in options}
    last_game = ""
    for (system, game), sections in parts.items() or [((DEFAULT_SYSTEM.name, ""), {})]:
        named_game = game if game or last_game else None
        listed = {
            key.replace("_", " "): writable(section_of(each)) for key, each in sections.items()
        }
        yield settings | {"system": system, "game": named_game} | listed
        settings, last_game = {}, game


def _as_picked(family: Sequence[Found]) -> Named:
    """An entry with only the values and copies that the deck has of it."""
    source, model = family[0].source, family[0].section.model
    body: Node = Pairs(model.pairs_of(source.body, source.reading), NOWHERE)
    copies = [Text(str(each.entry.copies)) for each in family]
    if (stated := pair_of(body, "values")) and family[0].member is not None:
        listed = (
            stated[1] if isinstance(stated[1], Pairs) else Items(fields.items(stated[1]), NOWHERE)
        )
        kept = [children_of(listed)[each.member or 0] for each in family]
        if isinstance(listed, Items) and len(set(copies)) == 1:
            body = with_key(body, "values", Text(", ".join(str(value) for _, value in kept)))
        else:
            variants = [
                (Text(str(value if key is None else key)), _with_copies(key and value, count))
                for (key, value), count in zip(kept, copies, strict=True)
            ]
            return Named(source.name, with_key(body, "values", Pairs(tuple(variants), NOWHERE)))
    return Named(source.name, with_key(body, "copies", None if copies[0] == "1" else copies[0]))


def _with_copies(variant: Node | None, copies: Text) -> Node:
    if isinstance(variant, Text) and variant:
        variant = Pairs(((Text("text"), variant),), NOWHERE)
    return with_key(variant or Text(""), "copies", copies)
