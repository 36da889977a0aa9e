"""All that the page needs to draw its forms, and an example to fill each with."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from trapprint.api.generating import House, Request
from trapprint.files import bundled
from trapprint.importers.choices import CHOICES
from trapprint.loader.deck_files import DeckReader
from trapprint.loader.header import Header
from trapprint.loader.house_rules import HouseRules
from trapprint.model.located import from_plain
from trapprint.preview.card_game import rules_of
from trapprint.preview.editing.deck_text import Named
from trapprint.preview.editing.drafts import section_for, spelt_out
from trapprint.preview.editing.forms import Field, form_of
from trapprint.preview.editing.values import Values, values_of
from trapprint.preview.icons import glyph_of
from trapprint.preview.reporting import refusal, refusing
from trapprint.preview.wording import label_of, page_words
from trapprint.systems.card_game.generator.inventing import invent_trap
from trapprint.systems.card_game.trap import Trap
from trapprint.systems.registry import CATCH_ALL, SYSTEMS, bundled_rules
from trapprint.validation.deck import Deck


def games() -> list[dict[str, str]]:
    """What a deck may be started for: each system, and each game of stat blocks."""
    names, known = page_words()["games"], bundled_rules()[CATCH_ALL].games
    pairs = [(system, "") for system in SYSTEMS]
    pairs[1:1] = [(CATCH_ALL, game.name) for game in known]
    return [
        {"system": system, "game": game, "label": names.get(game or system, game or system)}
        for system, game in pairs
    ]


def named_games(games: Iterable[str]) -> list[tuple[str, str]]:
    return [(game, page_words()["games"].get(game, game)) for game in games]


def readings() -> list[tuple[str, str]]:
    """The games and formats that brought traps may be read as."""
    labels = page_words()["readings"]
    return [(choice, labels.get(choice, label)) for choice, label in named_games(CHOICES)]


def forms() -> dict[str, object]:
    own_games = {each["game"]: "" for each in games() if each["game"]}

    def fields(model: Any) -> list[object]:
        form: tuple[Field, ...] = form_of(model)
        return [(replace(f, choices=own_games) if f.key == "game" else f).as_json() for f in form]

    by_kind = {
        f"{name}/{section.key}": fields(section.model)
        for name, system in SYSTEMS.items()
        for section in system.sections
    }
    return {
        "fields": by_kind | {"deck": fields(Header)},
        "kinds": sorted(_kinds(), key=lambda each: not each["kind"].endswith("/traps")),
        "games": games(),
    }


def _kinds() -> Iterator[dict[str, Any]]:
    words, seen = page_words()["kinds"], []
    for name, system in SYSTEMS.items():
        for section in system.sections:
            kind = f"{name}/{section.key}"
            own = words.get(kind) or words.get(section.key, {})
            if section not in seen:
                label = label_of(section.key).removesuffix("s")
                plain = {"kind": kind, "label": label, "noun": label, "is_usual": bool(own)}
                yield plain | own | {"glyph": glyph_of(own.get("icon"))}
            seen.append(section)


def example(kind: str, game: str) -> Values:
    """The first such entry of the decks to start from, or else of the bundled ones."""
    system, section = section_for(kind)
    if own := page_words()["examples"].get(section.key):
        return dict(own)
    starts = sorted((bundled.DECKS / "new").glob("*.yaml"), key=lambda path: path.stem != system)
    for path in (*starts, *bundled.decks().values()):
        found = [each for each in _found_in(path) if each.section is section]
        suited = [each for each in found if getattr(each.entry, "game", "") == game]
        for each in suited or found:
            entry = Named(each.source.name, each.source.body)
            return values_of(section.model, spelt_out(section.model, entry, True))
    raise refusal("there is no example of this kind")


@cache
def _found_in(path: Path) -> list[Any]:
    reader = DeckReader((path.parent,), bundled_rules(), HouseRules(bundled_rules()))
    return [each for file in reader.read(path, path.name) for each in file.found]


def invented(deck: Deck | None, difficulty: str, kind: str | None) -> dict[str, Any]:
    """A card-game trap with a name that the deck lacks. Raises DeckError."""
    request = Request.of(difficulty, kind, None, 1, House(rules_of(deck)))
    taken = {entry.name for entry in deck.entries} if deck else set()
    with refusing():
        return invent_trap(
            Random(request.seed), request.rules, request.difficulty, request.kind, taken
        )


def random_trap(deck: Deck | None, difficulty: str, kind: str | None) -> Values:
    return values_of(Trap, Named(None, from_plain(invented(deck, difficulty, kind))))
