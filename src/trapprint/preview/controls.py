"""The print options as controls on the page."""

from trapprint.files.languages import bundled_languages
from trapprint.files.themes import Theme
from trapprint.model.problems import NOWHERE, DeckError, Invalid
from trapprint.model.sizes import CARDS, PAPERS, Size, size_name, typed_size
from trapprint.validation.options import BACKS, MARKS, THEMES, TRAP_CARDS, PrintOptions
from trapprint.validation.own_theme import bundled_name

_SIZES = {"paper": PAPERS, "card": CARDS}
_WORDS = {"backs": BACKS, "marks": MARKS, "theme": THEMES, "trap_cards": TRAP_CARDS}
_WORDS["language"] = tuple(bundled_languages())


def controls(options: PrintOptions, own_theme: str = "") -> list[dict[str, object]]:
    """Each option, with its value spelt as it would be typed."""
    return [
        {
            "name": name,
            "about": field.description,
            "value": _typed(name, getattr(options, name)),
            "choices": _choices(name)
            | ({own_theme: own_theme} if own_theme and name == "theme" else {}),
            "takes_size": name in _SIZES,
        }
        for name, field in PrintOptions.model_fields.items()
    ]


def refuse_a_folder(theme: object) -> None:
    """The page chooses among the bundled themes. Only a flag or the deck may name a folder."""
    try:
        bundled_name(theme or THEMES[0])
    except Invalid as fault:
        raise DeckError([NOWHERE.error(fault.code, f"theme {fault.message}", fault.hint)]) from None


def _choices(name: str) -> dict[str, str]:
    if presets := _SIZES.get(name):
        return {key: size_name(size, presets) for key, size in presets.items()}
    return {word: word.replace("-", " ").capitalize() for word in _WORDS.get(name, ())}


def _typed(name: str, value: object) -> object:
    if isinstance(value, Theme):
        return value.name
    if value is None:  # the deck's own language
        return ""
    if isinstance(value, Size):
        return typed_size(value, _SIZES[name])
    if isinstance(value, tuple):
        is_even = name == "margin" and len(set(value)) == 1
        return ",".join(f"{part:g}" for part in (value[:1] if is_even else value))
    return value if isinstance(value, bool | str) else f"{value:g}"
