"""A form's draft: the file as it would be with it, and where that puts each problem."""

from bisect import bisect_right
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from trapprint.loader.header import Header
from trapprint.loader.known_keys import SECTION_KEYS
from trapprint.model.located import Items, Node, Pairs, Text, plain_key
from trapprint.model.names import plain_name
from trapprint.model.problems import NOWHERE, Place, Problem
from trapprint.preview.editing.deck_text import DeckText, Listing, Named, section_of
from trapprint.preview.editing.nodes import as_yaml, children_of, writable
from trapprint.preview.editing.own_controls import BadField
from trapprint.preview.editing.values import Values, edited, proper_key, values_of, without_blanks
from trapprint.preview.reporting import refusal
from trapprint.systems.contract import Section
from trapprint.systems.registry import SYSTEMS
from trapprint.validation.base import Model

UNNAMED = "Unnamed"


class Address(BaseModel, extra="forbid"):
    """An entry, found by its name, so that edits to the lines above it don't lose it."""

    file: str
    name: str
    nth: int = 0  # of those with that name


class Draft(BaseModel, extra="forbid"):
    deck: str
    kind: str  # a system and a section, as in "d12/traps"; or "deck", for its own settings
    at: Address | None = None  # None for a new entry
    base: dict[str, Any] = {}  # the values that the form was opened with
    values: dict[str, Any]
    anyway: bool = False  # save it over an edit that was made elsewhere


@dataclass(frozen=True)
class Proposal:
    text: DeckText
    model: type[Model]
    entry: Named  # as it stands in `text`
    changed_elsewhere: list[str]  # keys


def kind_of(listing: Listing) -> str:
    return f"{listing.system}/{listing.section.key}"


def section_for(kind: str) -> tuple[str, Section[Any]]:
    name, _, key = kind.partition("/")
    sections = SYSTEMS[name].sections if name in SYSTEMS else ()
    for section in sections:
        if section.key == key:
            return name, section
    raise refusal("this kind of entry is not known", "reload the page", "bad-request")


def find(text: DeckText, section: Section[Any], at: Address) -> tuple[Listing, int]:
    if len(found := namesakes(text, section, at.name)) <= at.nth:
        why = f'"{at.name}" has been renamed or deleted since you opened it'
        raise refusal(why, "keep your version as a new one, or discard it", "gone")
    return found[at.nth]


def namesakes(text: DeckText, section: Section[Any], name: str) -> list[tuple[Listing, int]]:
    listings = (each for each in text.listings() if each.section is section)
    return [(it, n) for it in listings for n, e in enumerate(it.entries) if e.title == name]


def spelt_out(model: type[Model], entry: Named, is_sound: bool) -> Named:
    """A one-line trap as its fields. One with an error stays as typed, so that nothing is lost."""
    written = model.written(entry.body, entry.name) if is_sound else ()
    stated = len(children_of(entry.body) or [entry.body][: bool(entry.body)]) + bool(entry.name)
    if len(written) <= stated:
        return entry
    name = next((value for key, value in written if key == "name"), None)
    if entry.name is None or not isinstance(name, Text):
        return Named(None, Pairs(tuple(written), entry.body.place))
    rest = tuple(pair for pair in written if pair[0] != "name")
    return Named(Text(name, entry.name.place), Pairs(rest, entry.body.place))


def owns(text: DeckText, entry: Named) -> Callable[[Problem | Place], bool]:
    """Whether a place is in an entry: at or after its start, and before whatever comes next."""

    def spot(place: Problem | Place) -> tuple[int, int]:
        return place.line or 0, place.column or 0

    keys = (key for each in text.documents for key, _ in children_of(each) if key is not None)
    entries = (each for listing in text.listings() for each in listing.entries)
    starts = sorted({*(spot(key.place) for key in keys), *(spot(it.place) for it in entries)})
    line, column = start = spot(entry.place)
    end = next(iter(starts[bisect_right(starts, start) :]), (10**9, 0))
    is_alone = sum(each[0] == line for each in starts) == 1
    first, last = (line, 0 if is_alone else column), end if end[0] == line else (end[0], 0)
    return lambda place: place.file == text.name and first <= spot(place) < last


def _merged(draft: Draft, now: Values) -> tuple[Values, list[str]]:
    """The file's values with the draft's changes, and the keys that were changed in the file."""

    def changed(values: Mapping[str, Any]) -> list[str]:
        keys = dict.fromkeys([*draft.base, *values])
        return [
            k for k in keys if without_blanks(values.get(k)) != without_blanks(draft.base.get(k))
        ]

    elsewhere = changed(now)
    mine = changed(draft.values) if elsewhere else [*now, *draft.values]
    return now | {key: draft.values.get(key) for key in mine}, elsewhere


def propose(text: DeckText, draft: Draft, errors: list[Problem]) -> Proposal:
    """`errors` are those of the deck as it is. Raises DeckError or BadField."""
    system, section = section_for(draft.kind)
    model, elsewhere = section.model, list[str]()
    if draft.at:
        listing, index = find(text, section, draft.at)
        old = listing.entries[index]
        whole = spelt_out(model, old, not any(map(owns(text, old), errors)))
        values, elsewhere = _merged(draft, values_of(model, whole))
        entry = edited(model, whole, values | {"name": values.get("name") or UNNAMED})
        entry = old if entry is whole else entry
    else:
        listing = home_for(text, system, section)
        old, index = Named(Text(""), Text("")), len(listing.entries)
        values = draft.values | {"name": without_blanks(draft.values.get("name")) or UNNAMED}
        if values.get("game") == listing.game:
            values["game"] = ""
        entry = edited(model, old, values)
    if entry.title not in (old.title, UNNAMED):
        _refuse_a_taken_name(text, listing, old, entry.title)
    entries = [*listing.entries[:index], entry, *listing.entries[index + 1 :]]
    after = text.saying(documents_with(text, listing, entries))
    return Proposal(after, model, after.listing_like(listing).entries[index], elsewhere)


def as_a_deck(kind: str, made: Proposal) -> str:
    """The entry alone, as the text of a deck file."""
    system, section = section_for(kind)
    game = next(it.game for it in made.text.listings() if it.section is section)
    entries = writable(section_of([made.entry]))
    return as_yaml({"system": system, "game": game or None, section.key: entries})


def _refuse_a_taken_name(text: DeckText, listing: Listing, old: Named, name: str) -> None:
    if isinstance(listing.node, Items) and listing.section.key != "traps":
        return  # a list is how a GM repeats a name
    same = (each for each in text.listings() if each.section.key == listing.section.key)
    others = (entry for each in same for entry in each.entries if entry.place != old.place)
    if plain_name(name) in (plain_name(entry.title) for entry in others):
        noun = listing.section.model.group
        raise BadField(
            ("name",), f'the deck already has a {noun} called "{name}"', "rename this one"
        )


def home_for(text: DeckText, system: str, section: Section[Any]) -> Listing:
    """The last place that has such entries; else the first that could; else a new document."""
    homes = [each for each in text.listings() if each.section is section]
    used = [each for each in homes if each.node is not None]
    new = Listing(len(text.documents), system, text.last_game, section, None, [])
    return next(iter([*used[::-1], *homes]), new)


def documents_with(text: DeckText, listing: Listing, entries: list[Named]) -> list[Node]:
    if any(each.section is listing.section for each in text.listings()):
        return text.with_entries((listing, entries))
    pairs = {"system": Text(listing.system), listing.section.key: section_of(entries)}
    return [*text.documents, Pairs(tuple((Text(k), v) for k, v in pairs.items()), NOWHERE)]


def settings_of(text: DeckText, model: type[Model]) -> Named:
    """A model's keys from the top of a file, each from the first document that states it."""
    stated: dict[str, tuple[Text, Node]] = {}
    for document in text.documents:
        for key, value in document.pairs if isinstance(document, Pairs) else ():
            if (proper := proper_key(model, key)) in model.keys() and proper != "system":  # noqa: SIM118
                stated.setdefault(proper, (key, value))
    return Named(None, Pairs(tuple(stated.values()), NOWHERE))


def propose_settings(text: DeckText, draft: Draft, model: type[Model] = Header) -> Proposal:
    """Raises DeckError or BadField."""
    old = settings_of(text, model)
    values, elsewhere = _merged(draft, values_of(model, old))
    before, after = (
        {proper_key(model, key or ""): (key, value) for key, value in children_of(each.body)}
        for each in (old, edited(model, old, values))
    )
    documents = [children_of(each) for each in text.documents] or [[]]
    for key in dict.fromkeys([*before, *after]):
        if before.get(key) == after.get(key):
            continue
        homes = [d for d in documents if any(proper_key(model, k or "") == key for k, _ in d)]
        # Print options must agree in every document. Any other key is the first one's own.
        for pairs in (homes[:1] if model is Header else homes) or documents[:1]:
            keys = [proper_key(model, typed or "") for typed, _ in pairs]
            body = (n for n, (k, _) in enumerate(pairs) if _starts_the_body(k or ""))
            at = keys.index(key) if key in keys else next(body, len(pairs))
            pairs[at : at + (key in keys)] = [after[key]] if key in after else []
    places = [each.place for each in text.documents] or [NOWHERE]
    new = text.saying(
        [
            Pairs(tuple((key, value) for key, value in pairs if key is not None), place)
            for pairs, place in zip(documents, places, strict=True)
        ]
    )
    return Proposal(new, model, settings_of(new, model), elsewhere)


def _starts_the_body(key: str) -> bool:
    return plain_key(key) in (*SECTION_KEYS, "include")
