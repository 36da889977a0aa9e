"""The print options as controls on the page."""

from collections.abc import Mapping
from functools import cache

from babel import Locale

from trapprint.files.languages import ENGLISH, bundled_languages
from trapprint.files.themes import Theme
from trapprint.loader.header import Header
from trapprint.model.located import plain_key
from trapprint.model.sizes import CARDS, PAPERS, Size, size_name, typed_size
from trapprint.preview.wording import label_of, page_words, plain_words
from trapprint.validation.options import BACKS, MARKS, THEMES, TRAP_CARDS, PrintOptions

_SIZES = {"paper": PAPERS, "card": CARDS}
_WORDS = {"backs": BACKS, "marks": MARKS, "theme": THEMES, "trap_cards": TRAP_CARDS}
_OTHER = {"paper": "100x150mm", "card": "70x120mm", "language": "pt-BR"}  # what may be typed too


def controls(
    options: PrintOptions, own_theme: str = "", language: str = ""
) -> list[dict[str, object]]:
    """Each option, with its value spelt as it would be typed. `language` is the deck's own."""
    values = vars(options) | {"language": options.language or language or ENGLISH}
    return [
        {
            "name": name,
            "label": label_of(name),
            "about": field.description,
            "help": page_words()["options"].get(name, plain_words(field.description or "")),
            "value": _typed(name, values[name]),
            "choices": _choices(name)
            | ({own_theme: own_theme} if own_theme and name == "theme" else {}),
            "takes_size": name in _SIZES,
            "other": _OTHER.get(name),
        }
        for name, field in PrintOptions.model_fields.items()
    ]


def control_of(problem: Mapping[str, object]) -> str | None:
    """The print option that would mend a problem of the deck as a whole, or else "settings"."""
    key = plain_key(str(problem["source"] or "").partition(":")[0])
    if problem["code"] == "bad-yaml":
        return None
    if key in PrintOptions.model_fields:
        return key
    if key in Header.model_fields and key not in page_words()["left out"]:
        return "settings"
    return "paper" if problem["code"] == "no-room" else None


def _choices(name: str) -> dict[str, str]:
    if presets := _SIZES.get(name):
        return {key: size_name(size, presets) for key, size in presets.items()}
    if name == "language":
        return {code: _language_name(code) for code in bundled_languages()}
    return {word: label_of(word) for word in _WORDS.get(name, ())}


@cache
def _language_name(code: str) -> str:
    """In that language, so that one who reads no other can find it."""
    name = Locale.parse(code.replace("-", "_")).display_name or code
    return name[0].upper() + name[1:]


def _typed(name: str, value: object) -> object:
    if isinstance(value, Theme):
        return value.name
    if isinstance(value, Size):
        return typed_size(value, _SIZES[name])
    if isinstance(value, tuple):
        is_even = name == "margin" and len(set(value)) == 1
        return ",".join(f"{part:g}" for part in (value[:1] if is_even else value))
    return value if isinstance(value, bool | str) else f"{value:g}"
