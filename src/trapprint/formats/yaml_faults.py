"""What to tell a GM whose YAML can't be read, even once it is mended."""

import re

import yaml

from trapprint.formats.standard_yaml import place_of
from trapprint.model.problems import DeckError, Place


def _fault(place: Place, message: str, hint: str, code: str = "bad-yaml") -> DeckError:
    return DeckError([place.error(code, message, hint)])


def parser_fault(error: yaml.MarkedYAMLError, mended: str, file: Place) -> DeckError:
    assert error.problem_mark
    place, opening = place_of(error.problem_mark, file), error.context_mark
    if isinstance(error, yaml.composer.ComposerError):
        message = "this `*name` comes before the end of the value that is marked `&name`"
        return _fault(place, message, 'move it below that value, or put it in "quotes"')
    if opening and mended.startswith(("[", "{"), opening.index):
        return bad_brackets(place_of(opening, file))
    return bad_indent(place)


def bad_brackets(place: Place) -> DeckError:
    message = "these brackets are not closed, lack a comma, or hold text with a colon or bracket"
    return _fault(place, message, 'close them, put commas between items, and such text in "quotes"')


def no_key(place: Place) -> DeckError:
    hint = "add the colon, or indent the line further if it goes on with the text above"
    return _fault(place, "this line is not `key: value`", hint)


def bad_indent(place: Place) -> DeckError:
    if re.match(r"(?i)\s*(roll|dice|die):.*\n\s*[-–—•] ", f"{_above(place)}\n{place.source}"):
        hint = "give each row its roll in place of the dash, as in `1: Rats.`"
        return _fault(place, "the table's rows have no numbers", hint)
    message = "the indent of this line, or a missing colon on the line above, can't be read"
    hint = "indent the keys of one entry alike, each as `key: value`, two spaces more than its name"
    return _fault(place, message, hint)


def tabs_and_spaces(file: Place) -> DeckError:
    number, line = next((n, t) for n, t in enumerate(file.lines, 1) if re.match(r" *\t\s*\S", t))
    place = Place(file.file, number, 1, file.lines)
    above = _above(place).expandtabs(2)
    depth = len(above) - len(above.lstrip()) + 2 * above.endswith(":")
    message = (
        "this line is indented with a tab and others with spaces, so what it belongs to "
        "depends on how wide a tab is"
    )
    hint = f"indent with spaces alone; here {depth} is likely: `{' ' * depth}{line.strip()}`"
    return _fault(place, message, hint, "two-readings")


def _above(place: Place) -> str:
    return next(filter(str.strip, reversed(place.lines[: (place.line or 1) - 1])), "")
