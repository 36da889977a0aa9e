"""Reads, checks and updates a catalog: a gettext .po file of trapprint's phrases in one language.

Babel is imported with this module, so an English build never loads it.
"""

import gettext
import re
from collections.abc import Iterator, Sequence
from contextlib import redirect_stdout, suppress
from dataclasses import dataclass, field
from functools import cache
from io import BytesIO, StringIO
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.plurals import get_plural
from babel.messages.pofile import PoFileError, PoFileParser, write_po

from trapprint.files import bundled
from trapprint.files.languages import base_of, bundled_languages
from trapprint.files.text import read_text
from trapprint.model.phrases import DICE, VARIABLE
from trapprint.model.problems import BUNDLED, DeckError, Place, Problem, errors, listed

_LINE = re.compile(
    r'|#.*|(?:(?:msgctxt|msgid|msgid_plural|msgstr(?:\[\d\])?)\s+)?"(?:[^"\\]|\\.)*"'
)
_PLURAL_FORMS = re.compile(r"Plural-Forms:\s*nplurals\s*=\s*([1-9])\s*;\s*plural\s*=([^;\n]+)")
# What a translation must keep, though it prints without: how to find it, and what it is called.
_KEPT = {r"\d+": "number", "†": "mark of a house rule", r":[a-z][a-z0-9-]*:": "icon"}
_CAUTION = "# Those that come with trapprint are model-translated, not read by a native speaker.\n"
_HEADER = """\
# trapprint's printed words, for `language: {tag}`.
{caution}# Write each translation between the quotes of its msgstr. An empty one prints in English.
# Keep every $name, number and †. A msgctxt line says which meaning of a word is wanted.
msgid ""
msgstr ""
"Language: {tag}\\n"
"Plural-Forms: {plural_forms}\\n"
"Content-Type: text/plain; charset=utf-8\\n"

"""


class _Entries(Catalog):
    """Babel's catalog, but it keeps the header as text and notices an entry that is given twice."""

    def __init__(self) -> None:
        super().__init__()
        self.header, self.repeated = "", list[Message]()

    def __setitem__(self, id: str | tuple[str, ...] | list[str], message: Message) -> None:
        if not message.id:
            self.header = str(message.string)
            if stated := _PLURAL_FORMS.search(self.header):
                _set_plurals(self, int(stated[1]), stated[2].strip())
        elif self.get(id, message.context):
            self.repeated.append(message)
        else:
            super().__setitem__(id, message)
            message.flags &= {"fuzzy"}  # Babel takes "50% of" for Python's formatting


def _set_plurals(entries: Catalog, number: int, rule: str) -> None:
    entries.mime_headers = [("Plural-Forms", f'nplurals={number}; plural="{rule}";')]


@dataclass
class CatalogFile:
    entries: Catalog
    start: Place
    problems: list[Problem] = field(default_factory=list)

    def place_of(self, message: Message) -> Place:
        return Place(self.start.file, message.lineno, 1, self.start.lines).seek("msgstr")

    def finished(self) -> Iterator[Message]:
        """The entries that have a translation, which is not marked as a guess."""
        return (each for each in self.entries if each.id and all(forms(each)) and not each.fuzzy)


def forms(message: Message) -> Sequence[str]:
    """Its translation: one text, or one for each plural form."""
    return _as_several(message.string or "")


def sources(message: Message) -> Sequence[str]:
    return _as_several(message.id)


def _as_several(texts: str | Sequence[str]) -> Sequence[str]:
    return [texts] if isinstance(texts, str) else texts


@cache
def english() -> Catalog:
    return read_catalog(bundled.PHRASES, BUNDLED + bundled.PHRASES.name).entries


def read_catalog(path: Path, name: str) -> CatalogFile:
    """`name` is what its problems call it. A file that is broken gives no entries."""
    problems: list[Problem] = []
    try:
        is_ours = path.parent == bundled.LANGUAGES  # it is UTF-8, and needs no decoder
        text = path.read_text("utf-8") if is_ours else read_text(path, name, problems)
        start = Place(name, 1, 1, text.split("\n"))
        read = CatalogFile(_parsed(start), start, problems)
    except DeckError as error:
        return CatalogFile(Catalog(), Place(name), [*problems, *error.problems])
    for message in read.finished():
        problems += _check(message, read.place_of(message))
    return read


def _parsed(start: Place) -> _Entries:
    def at(line: int | None) -> Place:
        return Place(start.file, line, 1, start.lines)

    # Babel would cut the ends off a line with a quote missing, and say nothing.
    hint = 'write it as `msgstr "your words"`, in straight quotes; a quote inside them is \\"'
    if broken := [
        at(number).error("bad-catalog", "this line can't be read", hint)
        for number, line in enumerate(start.lines, 1)
        if not _LINE.fullmatch(line.strip())
    ]:
        raise DeckError(broken)
    entries = _Entries()
    hint = "an entry is a `msgid` line with a `msgstr` line below it; a plural has `msgstr[0]`..."
    try:
        with redirect_stdout(StringIO()):
            PoFileParser(entries, abort_invalid=True).parse(line or " " for line in start.lines)
    except PoFileError as fault:
        message = f"this entry can't be read: {str(fault).rpartition(' on ')[0]}"
        raise DeckError([at((fault.lineno or 0) + 1).error("bad-catalog", message, hint)]) from None
    problems = [
        at(each.lineno).error("bad-catalog", "this entry is given twice", "keep one of the two")
        for each in entries.repeated
    ]
    if "Plural-Forms" in entries.header and not _has_sound_plurals(entries):
        hint = "for a language like English, it is `nplurals=2; plural=(n != 1);`"
        place = start.seek("Plural-Forms")
        problems.append(place.error("bad-catalog", "this rule for plurals can't be used", hint))
    if problems:
        raise DeckError(problems)
    return entries


def _has_sound_plurals(entries: _Entries) -> bool:
    with suppress(ValueError, ArithmeticError):
        form = gettext.c2py(entries.plural_expr)
        is_stated = _PLURAL_FORMS.search(entries.header)
        return bool(is_stated) and all(0 <= form(n) < entries.num_plurals for n in range(200))
    return False


def _check(message: Message, place: Place) -> Iterator[Problem]:
    source, texts = sources(message)[-1], forms(message)
    for index, text in enumerate(texts):
        wanted, found = _names(source), _names(text)
        allowed = wanted | ({"$count"} if message.pluralizable else set())
        # "One card" may be a word, but the last form stands for many numbers.
        spared = {"$count"} if index < len(texts) - 1 else set()
        if strange := sorted(found - allowed):
            hint = f"keep {listed(sorted(wanted))} in English" if wanted else "take the $ away"
            yield place.error("bad-catalog", f"{listed(strange)} is not in the English", hint)
        elif lost := sorted(wanted - found - spared):
            hint = "put it back: a word or a number is printed in its place"
            yield place.error("bad-catalog", f"this translation has lost {listed(lost)}", hint)
        for pattern, kind in _KEPT.items():
            english, kept = re.findall(pattern, source), re.findall(pattern, text)
            if lost := [each for each in english if english.count(each) > kept.count(each)]:
                said = f"this translation has lost {lost[0]}, a {kind} in the English"
                yield place.warning("lost-in-translation", said, "put it back")
        if text.count("**") % 2:
            said = "this translation has a ** without its pair"
            yield place.warning("lost-in-translation", said, "put ** on each side of bold words")
    if (message.context, source) == (DICE.context, DICE) and not re.fullmatch(r"2\w+6", texts[0]):
        yield place.error("bad-catalog", "this is not two six-sided dice", "write it as in 2W6")


def _names(text: str) -> set[str]:
    return {f"${match[2] or match[3]}" for match in VARIABLE.finditer(text)}


def lacking(catalogs: Sequence[CatalogFile]) -> list[Message]:
    """The phrases that none of them has a translation for."""
    had = {_key(message) for each in catalogs for message in each.finished()}
    return [message for message in english() if message.id and _key(message) not in had]


def staleness(path: Path) -> list[str]:
    """All that keeps a bundled catalog from being whole, sound and up to date."""
    read = read_catalog(path, path.name)
    known = {_key(message) for message in english()}
    return [
        *(problem.headline for problem in read.problems),
        *(f"not translated: {sources(each)[0]}" for each in lacking([read])),
        *(f"no longer printed: {each.id}" for each in read.entries if _key(each) not in known),
    ]


def _key(message: Message) -> tuple[str | None, str]:
    return message.context, sources(message)[0]


def updated(tag: str, old: CatalogFile | None, template: Catalog | None = None) -> bytes:
    """A catalog with every phrase, and the translations of `old`. Raises DeckError.

    Where the English has changed a little, the old translation is kept, and marked as fuzzy.
    """
    if old and errors(old.problems):
        raise DeckError(old.problems)
    entries = old.entries if old else _Entries()
    if not _PLURAL_FORMS.search(getattr(entries, "header", "")):
        with suppress(ValueError, UnknownLocaleError):
            _set_plurals(entries, *get_plural(Locale.parse(tag, sep="-")))
    entries.update(template or english())
    for message in entries:
        message.previous_id = message.previous_id if message.fuzzy else []
    entries.obsolete = {key: each for key, each in entries.obsolete.items() if any(forms(each))}
    caution = _CAUTION if base_of(tag) in bundled_languages() else ""
    header = _HEADER.format(tag=tag, caution=caution, plural_forms=entries.plural_forms)
    return header.encode() + as_po(entries)


def as_po(entries: Catalog) -> bytes:
    for message in entries:
        message.flags &= {"fuzzy"}
    written = BytesIO()
    write_po(written, entries, width=0, omit_header=True, include_previous=True)
    return written.getvalue()
