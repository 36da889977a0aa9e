"""The print options as controls on the page."""

from trapprint.model.sizes import CARDS, PAPERS, Size, size_name, typed_size
from trapprint.validation.options import BACKS, MARKS, THEMES, TRAP_CARDS, PrintOptions

_SIZES = {"paper": PAPERS, "card": CARDS}
_WORDS = {"backs": BACKS, "marks": MARKS, "theme": THEMES, "trap_cards": TRAP_CARDS}


def controls(options: PrintOptions) -> list[dict[str, object]]:
    """Each option, with its value spelt as it would be typed."""
    return [
        {
            "name": name,
            "about": field.description,
            "value": _typed(name, getattr(options, name)),
            "choices": _choices(name),
            "takes_size": name in _SIZES,
        }
        for name, field in PrintOptions.model_fields.items()
    ]


def _choices(name: str) -> dict[str, str]:
    if presets := _SIZES.get(name):
        return {key: size_name(size, presets) for key, size in presets.items()}
    return {word: word.replace("-", " ").capitalize() for word in _WORDS.get(name, ())}


def _typed(name: str, value: object) -> object:
    if isinstance(value, Size):
        return typed_size(value, _SIZES[name])
    if isinstance(value, tuple):
        is_even = name == "margin" and len(set(value)) == 1
        return ",".join(f"{part:g}" for part in (value[:1] if is_even else value))
    return value if isinstance(value, bool | str) else f"{value:g}"
