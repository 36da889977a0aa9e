"""What is wrong with, or missing from, the catalogs that pieces would be printed with."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from trapprint.files.languages import ENGLISH, base_of, catalogs_of
from trapprint.model.piece import Language, Piece
from trapprint.model.problems import NOWHERE, Problem, errors
from trapprint.render.fonts import missing_characters
from trapprint.render.preflight import check_characters, own_fonts


def check_languages(pieces: Sequence[Piece]) -> list[Problem]:
    return [
        problem
        for design, allow in {piece.design: piece.allow for piece in pieces}.items()
        if design.language
        for problem in check_language(design.language, own_fonts(design))
        if problem.severity == "error" or problem.code not in allow
    ]


def check_language(language: Language, fonts: Sequence[Path] = ()) -> Iterator[Problem]:
    catalogs, is_english = catalogs_of(language), base_of(language.tag) == ENGLISH
    command = f"`trapprint language {language}`"
    if not catalogs and not is_english:
        message = f'there is no catalog for "{language}", so trapprint\'s own words are in English'
        yield NOWHERE.note("untranslated", message, f"{command} starts one, beside the deck")
    if not language.own:  # the tests check the bundled ones
        return
    from trapprint.files.catalogs import english, forms, lacking, sources

    own = catalogs[0]
    yield from own.problems
    words = {"".join(forms(message)): message for message in own.finished()}
    if letters := missing_characters("".join(words), fonts):  # one error, not one for each line
        text = next(text for text in words if letters[0] in text)
        yield from check_characters(text, "this translation", own.place_of(words[text]), fonts)
    if not is_english and not errors(own.problems) and (missing := lacking(catalogs)):
        first = own.entries.get(missing[0].id, missing[0].context)
        yield (own.place_of(first) if first else own.start).note(
            "untranslated",
            f"{len(missing):,} of the {len(english()):,} phrases have no translation, and print in "
            f'English; the first is "{sources(missing[0])[0]}"',
            f"fill in each empty msgstr, and take off each `#, fuzzy`; {command} adds new phrases",
        )
