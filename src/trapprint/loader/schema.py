"""The JSON Schema of a deck file, made from the models that read one."""

from collections.abc import Iterable, Mapping
from typing import Any

from trapprint.loader.header import Header
from trapprint.systems.contract import Section
from trapprint.systems.registry import DEFAULT_SYSTEM, SYSTEMS
from trapprint.validation.base import Model
from trapprint.validation.options import PrintOptions
from trapprint.validation.shapes import SCALAR, any_spelling, shape_of

Schema = dict[str, Any]


def deck_schema() -> Schema:
    definitions: dict[str, Schema] = {}
    shared = _described(Header, definitions) | _described(PrintOptions, definitions)
    sections = {
        name: {section.key: _section(section, definitions) for section in system.sections}
        for name, system in SYSTEMS.items()
    }
    # Which entries a section holds depends on the file's system.
    by_system = [
        {
            "if": {
                "properties": {"system": {"type": "string", "pattern": any_spelling([name])}},
                **({} if name == DEFAULT_SYSTEM.name else {"required": ["system"]}),
            },
            "then": _mapping(own, {}, closed=False),
        }
        for name, own in sections.items()
    ]
    names = {
        key: {"description": part["description"]}
        for own in sections.values()
        for key, part in own.items()
    }
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A trapprint deck",
        **_mapping(shared | names, Header.SPELLINGS),
        "type": ["object", "null"],
        "allOf": by_system,
        "definitions": definitions,
    }


def described(model: type[Model]) -> dict[str, Schema]:
    """The schema of each of a model's keys."""
    return _described(model, {})


def _section(section: Section[Any], definitions: dict[str, Schema]) -> Schema:
    return {"description": _summary(section.model), **_entries(section.model, definitions)}


def _summary(model: type[Model]) -> str:
    return (
        f"{getattr(model, 'group', 'type').title()}s: each under its name, or listed with a `name`."
    )


def _entries(model: type[Model], definitions: dict[str, Schema]) -> Schema:
    if model.__name__ not in definitions:
        fields = _mapping(_described(model, definitions), model.SPELLINGS)
        if model.OTHER_KEYS:
            fields["patternProperties"][model.OTHER_KEYS] = {}
        definitions[model.__name__] = fields | {"type": ["object", *SCALAR["type"]]}
    entry = {"$ref": f"#/definitions/{model.__name__}"}
    named = {"type": "object", "maxProperties": 1, "additionalProperties": entry}
    return {"additionalProperties": entry, "items": {"anyOf": [entry, named]}}


def _described(model: type[Model], definitions: dict[str, Schema]) -> dict[str, Schema]:
    keys = model.keys()
    described: dict[str, Schema] = {
        key: {"description": about} for key, about in model.ABOUT.items()
    }
    for part in (*model.PARTS, model):
        for key, field in part.model_fields.items():
            if key in keys:
                shape: Any = next(filter(None, map(shape_of, field.metadata)), {})
                if isinstance(shape, type):
                    shape = _entries(shape, definitions)
                described[key] = {"description": field.description, **shape}
    return {key: described[key] for key in keys}


def _mapping(
    keys: Mapping[str, Schema], spellings: Mapping[str, str], closed: bool = True
) -> Schema:
    """Editors complete the usual spelling of each key, and accept any other that we do."""

    def spelt(key: str) -> Iterable[str]:
        return [key, *(other for other, meant in spellings.items() if meant == key)]

    return {
        "properties": {key.replace("_", " "): shape for key, shape in keys.items()},
        "patternProperties": {any_spelling(spelt(key)): {} for key in keys} if closed else {},
        "additionalProperties": not closed,
    }
