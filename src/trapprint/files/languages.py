"""Finds a language's catalogs, and puts phrases and dice into that language."""

import gettext
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from trapprint.files import bundled
from trapprint.files.digests import file_digest
from trapprint.files.paths import resolved_inside
from trapprint.model.dice import with_letter
from trapprint.model.phrases import DICE, Phrase, translated
from trapprint.model.piece import File, Language
from trapprint.model.problems import BUNDLED, Invalid

if TYPE_CHECKING:
    from trapprint.files.catalogs import CatalogFile

ENGLISH = "en"
_TEXT_OF_HTML = re.compile(r"(?<=>)[^<]+")


def bundled_languages() -> list[str]:
    return [ENGLISH, *sorted(path.stem for path in bundled.LANGUAGES.glob("*.po"))]


def read_tag(typed: str) -> str:
    """A language's code. Raises Invalid."""
    tag = typed.replace("_", "-")
    if not re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*", tag):
        raise Invalid(f'"{tag}" is not a language code', "use a code such as en, de or pt-BR")
    return tag


def find_language(tag: str, folders: Sequence[Path], shown: Path = Path()) -> Language:
    """A language, with the GM's own catalog if the deck's folder has one.

    That is the first of `folders`, which problems call `shown`. For what is bundled, and for what
    has no deck, it is the current folder.
    """
    if not folders or bundled.holds(folders[0]):
        folders, shown = [Path.cwd().resolve()], Path()
    path = _catalog_in(folders[0], tag)
    if path and (real := resolved_inside(path, folders)) and real.parent != bundled.LANGUAGES:
        return Language(tag, File(str(shown / path.name), real), file_digest(real))
    return Language(tag)


def _catalog_in(folder: Path, tag: str) -> Path | None:
    """pt-BR.po, or else pt.po."""
    files = {path.stem.lower().replace("_", "-"): path for path in folder.glob("*.[pP][oO]")}
    return files.get(tag.lower()) or files.get(base_of(tag))


def base_of(tag: str) -> str:
    return tag.partition("-")[0].lower()


def catalogs_of(language: Language | None) -> Sequence["CatalogFile"]:
    """The GM's own, then the bundled one."""
    return _catalogs(language, bundled.LANGUAGES) if language else ()


@lru_cache(maxsize=16)
def _catalogs(language: Language, folder: Path) -> Sequence["CatalogFile"]:
    ours = _catalog_in(folder, language.tag)
    files = [each for each in (language.own, ours and File(BUNDLED + ours.name, ours)) if each]
    if not files:
        return ()
    from trapprint.files.catalogs import read_catalog

    return [read_catalog(each.path, each.name) for each in files]


@dataclass(frozen=True)
class Translator:
    """Call it for a text as it is printed. What it has no words for stays in English."""

    _look_up: Callable[[Phrase], str | None]

    def __call__(self, text: str) -> str:
        return with_letter(self.phrases(text), self._dice_letter())

    def phrases(self, text: str) -> str:
        """Without touching dice, for what may be no printed text but a name, such as an icon's."""
        return translated(text, self._look_up)

    def dice_in(self, html: str) -> str:
        if (letter := self._dice_letter()) == "d":
            return html
        return _TEXT_OF_HTML.sub(lambda text: with_letter(text[0], letter), html)

    def _dice_letter(self) -> str:
        return self.phrases(DICE)[1:-1]


def translator(language: Language | None) -> Translator:
    return _translator(language, bundled.LANGUAGES)


@lru_cache(maxsize=16)
def _translator(language: Language | None, folder: Path) -> Translator:
    known: dict[tuple[str | None, str], tuple[Sequence[str], Callable[[int], int]]] = {}
    for catalog in reversed(catalogs_of(language)):
        from trapprint.files.catalogs import forms, sources

        form_for = gettext.c2py(catalog.entries.plural_expr)
        for message in catalog.finished():
            known[message.context, sources(message)[0]] = forms(message), form_for

    def look_up(phrase: Phrase) -> str | None:
        if not (found := known.get((phrase.context, phrase.messages[0]))):
            return None
        texts, form_for = found
        return texts[min(form_for(phrase.number), len(texts) - 1)]

    return Translator(look_up)
