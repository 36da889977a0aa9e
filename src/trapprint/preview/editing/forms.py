"""The fields of a form, drawn from a model and its JSON Schema. A new key needs no code here."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, get_args, get_origin

from pydantic.fields import FieldInfo

from trapprint.loader.schema import described
from trapprint.model.piece import File, Icon
from trapprint.preview.wording import label_of, page_words, plain_words
from trapprint.systems.card_game.house_rules import HouseRules
from trapprint.systems.common.traps import AnyTrap
from trapprint.systems.tables.roll_table import ROLL_KEYS, RollTable
from trapprint.validation.base import Model
from trapprint.validation.fields import Color, Paragraphs
from trapprint.validation.shapes import shape_of

_MOST_IN_A_MENU = 14
_INNER: dict[str, type[Model]] = {"rules": HouseRules}  # which the header leaves to its system


@dataclass(frozen=True)
class Field:
    key: str
    control: str
    label: str = ""
    about: str = ""
    group: str = ""
    required: bool = False
    choices: Mapping[str, str] = field(default_factory=dict)  # each with its label
    model: type[Model] | None = None  # of each of its entries
    inner: type[Model] | None = None  # of its one value, if that has keys of its own
    usual: str = ""  # what a tick is when it is not stated
    width: str = ""  # "half" or "double", for a box that often holds a sentence
    several: bool = False  # it takes more than one file

    def as_json(self) -> dict[str, object]:
        entries, inner = (
            [each.as_json() for each in form_of(model)] if model else None
            for model in (self.model, self.inner)
        )
        plain = {key: value for key, value in vars(self).items() if key != "model"}
        return plain | {"choices": list(self.choices.items()), "fields": entries, "inner": inner}


@cache
def form_of(model: type[Model]) -> tuple[Field, ...]:
    keys = [key for group in page_words()["groups"].values() for key in group]
    own = {**model.model_fields}
    of_parts = {key for part in model.PARTS for key in part.model_fields} - own.keys()
    left_out = (*of_parts, *page_words()["left out"], *(ROLL_KEYS if model.OTHER_KEYS else ()))
    fields = [
        _field(key, schema, own.get(key))
        for key, schema in described(model).items()
        if key not in left_out
    ]
    if issubclass(model, AnyTrap):  # a GM looks for "Effect", which is what its card may say
        lead = page_words()["text of a trap"]
        fields = [replace(f, about=f"{lead} {f.about}") if f.key == "text" else f for f in fields]
    unlisted = keys.index("*")
    fields.sort(key=lambda each: keys.index(each.key) if each.key in keys else unlisted)
    if model.OTHER_KEYS:  # a table's dice and rows stand among its own keys
        rows = _field("table", {}, own["table"], group="Dice and rows", about="")
        fields.insert(sum(each.group == fields[0].group for each in fields), rows)
    return tuple(fields)


def _field(key: str, schema: Mapping[str, Any], info: FieldInfo | None, **own: Any) -> Field:
    words = page_words()["fields"].get(key, {})
    groups = page_words()["groups"].items()
    group = next(name for wanted in (key, "*") for name, keys in groups if wanted in keys)
    enum: list[str] = next((each["enum"] for each in schema.get("anyOf", ()) if "enum" in each), [])
    inner = next(filter(None, map(shape_of, info.metadata)), None) if info else None
    made = Field(
        key,
        words.get("control") or _control(info, inner, enum, schema),
        label_of(key),
        words.get("about", plain_words(schema.get("description") or "")),
        group,
        bool(info and info.is_required()),
        {each: label_of(each) for each in enum} | words.get("choices", {}),
        model=inner if isinstance(inner, type) else None,
        inner=_INNER.get(key),
        usual="yes" if info and info.default is True else "",
        several=bool(info and get_origin(info.annotation) is tuple),
    )
    if key == "name" and not made.required:  # a Type's, which is not the trap's
        own["about"] = page_words()["optional name"]
    widths = page_words()["widths"].items() if made.control in ("text", "words") else ()
    own["width"] = next((width for width, keys in widths if key in keys), "")
    return replace(made, **own, choices={} if made.control == "icon" else made.choices)


def _control(info: FieldInfo | None, inner: object, enum: list[str], schema: Any) -> str:
    if info is None:
        return "paragraphs"
    kinds = {info.annotation, *get_args(info.annotation)}
    origins = {get_origin(kind) for kind in kinds}
    tests = {
        "entries": isinstance(inner, type) and tuple in origins,
        "table": RollTable in kinds,
        "icon": Icon in kinds and tuple not in origins,
        "file": File in kinds,
        "color": get_args(Color)[1] in info.metadata,
        "paragraphs": get_args(Paragraphs)[1] in info.metadata,
        "tick": info.annotation is bool,
        "menu": 0 < len(enum) <= _MOST_IN_A_MENU and len(schema["anyOf"]) <= 3,
        "pairs": Mapping in origins or dict in origins,
        "words": tuple in origins,
        "yaml": info.annotation in (object, Any),
        "number": int in kinds and str not in kinds,
    }
    return next((control for control, suits in tests.items() if suits), "text")
