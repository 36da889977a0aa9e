"""The Babel catalogs in languages/. trapprint.pot is the English one, which the others follow."""

from collections.abc import Callable
from functools import cache, partial
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from trapprint.files import bundled
from trapprint.model.phrases import translated


def translator(language: str | None) -> Callable[[str], str]:
    """Puts phrases into `language`, or leaves them in English if it has no catalog."""
    path = bundled.LANGUAGES / f"{(language or 'en').partition('-')[0].lower()}.po"
    return partial(translated, catalog=_catalog(path))


@cache
def _catalog(path: Path) -> NullTranslations:
    if not path.is_file():
        return NullTranslations()
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = BytesIO()
    write_mo(compiled, read_po(BytesIO(path.read_bytes())))
    return GNUTranslations(BytesIO(compiled.getvalue()))
