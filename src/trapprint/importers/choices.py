"""What `--from` takes. It imports nothing heavy, so that `--help` can list them."""

import re

from trapprint.model.problems import Invalid, suggestion

GAMES = ("5e", "pf2e", "pf1", "starfinder", "3.5")
TEXT_FORMATS = ("text", "one-line", "list", "table", "statblock")
JSON_FORMATS = ("foundry", "5etools", "donjon", "rpg-cards")
CHOICES = (*GAMES, *TEXT_FORMATS, *JSON_FORMATS, "deck")
_SPELLINGS = {
    **dict.fromkeys(("markdown", "homebrewery", "obsidian", "html", "pdf", "word"), "text"),
    **dict.fromkeys(("spreadsheet", "csv", "columns"), "table"),
    **dict.fromkeys(("statblocks", "fantasystatblocks"), "statblock"),
    **dict.fromkeys(("pf2", "pathfinder2", "pathfinder2e"), "pf2e"),
    **dict.fromkeys(("pf1e", "pathfinder", "pathfinder1e"), "pf1"),
    **dict.fromkeys(("dd5e", "dnd5e", "srd51", "srd52"), "5e"),
    **dict.fromkeys(("d2035", "dd35", "srd35"), "3.5"),
}


def choice_called(typed: str) -> str:
    """Raises Invalid."""
    meant = {_letters(choice): choice for choice in CHOICES} | _SPELLINGS
    if _letters(typed) not in meant:
        raise Invalid(f'"{typed}" is no format or game that is read', suggestion(typed, CHOICES))
    return meant[_letters(typed)]


def _letters(words: str) -> str:
    return re.sub(r"[\W_]", "", words.lower())
