"""The one way that text is cut into labelled fields, and what GMs call each field."""

import re
from collections.abc import Iterator

from trapprint.model.clauses import mask_brackets

ELEMENTS = ("active elements", "dynamic elements", "constant elements")  # of a complex 5e trap
# A column's name, a run-in head or a card's property, by its letters alone.
_CALLED = {
    "name": "name|title|trap|traps|trap name|hazard|hazard name|name of trap",
    "level": "level|levels|lvl|party level|character level|character levels|level range",
    "rating": "cr|challenge|challenge rating|rating|severity|threat|danger|lethality|tier",
    "type": "type|kind|category|trap type|type of trap",
    "traits": "traits|tags",
    "room": "room|location|where",
    "copies": "copies|count|qty|quantity",
    "trigger": "trigger|triggers|triggered by|activation|trigger condition",
    "detect": "detect|detection|spot|notice|find|search|perception|stealth|investigation"
    "|passive perception|detecting|detected|discover|spotting",
    "disarm": "disarm|disarming|disable|disabling|disable device|thievery|thieves tools"
    "|deactivate|disarmed",
    "countermeasures": "countermeasures|countermeasure|counter|counters|counterplay|solution"
    "|detect and disarm|detection and disarming|detect and disable|detect and avoid",
    "initiative": "initiative|init",
    "duration": "duration",
    "attack": "attack|attack bonus|attack roll|to hit|atk|hit",
    "save": "save|saves|saving throw|save type|save ability|save stat|saving throw type",
    "damage": "damage|dmg|damage dice|damage type|damage on fail|damage on failure",
    "effect": "effect|effects|result|consequence|consequences|what happens|text"
    "|trap effect|outcome",
    "description": "description|desc|appearance|summary",
    "read_aloud": "read aloud|boxed text",
    "clues": "clue|clues|tell|tells|warning signs",
    "reset": "reset",
    "bypass": "bypass",
    "routine": "routine|each round",
    "defenses": "ac|hp|hardness|immunities",
    "game": "game|system|edition",
    "subtitle": "subtitle",
    **{kind: f"{kind}|{kind[:-1]}" for kind in ELEMENTS},
}
_FIELDS = {
    name.replace(" ", ""): key for key, names in _CALLED.items() for name in names.split("|")
}
_HEAD = re.compile(
    r"(?:- )?(?:\*\*(?P<bold>[^*]{1,60}?)[.:]?\*\*[.:]?|(?P<plain>[A-Z][\w /'’]{1,30}?):)(?:\s+|$)"
)


def split_at_labels(words: str, labels: re.Pattern[str]) -> Iterator[tuple[str, str]]:
    """`words` cut at each label outside brackets. What precedes the first has the label "".

    A label is the first group of its match.
    """
    label, start = "", 0
    for match in labels.finditer("\n\n".join(map(mask_brackets, words.split("\n\n")))):
        yield label, words[start : match.start()].strip(" ;,\n")
        label, start = words[slice(*match.span(1))], match.end()
    yield label, words[start:].strip(" ;,\n")


def field_called(label: str) -> str | None:
    """The field that a GM means by `label`. "Spot DC" and "DC to spot" both mean `detect`."""
    words = re.sub(
        r"\((?!initiative).*\)|\bdc to\b|\b(?:dcs?|checks?)\b",
        "",
        label.lower().replace("&", "and"),
    )
    return _FIELDS.get(re.sub(r"[\W_]", "", words))


def head_of(paragraph: str) -> tuple[str, str]:
    """The label that opens a paragraph, in bold or before a colon, and the rest. It may be ""."""
    head = _HEAD.match(paragraph)
    return (head["bold"] or head["plain"], paragraph[head.end() :]) if head else ("", paragraph)
