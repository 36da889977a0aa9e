"""Fill the tables of docs/keys.md from the models: `python scripts/make_keys.py`.

A table stands under a comment that names its models, as in `<!-- keys of Card, beyond Entry -->`.
Its words are the fields' own descriptions, so change them there.
"""

import re
from pathlib import Path

from trapprint.loader.header import Header
from trapprint.loader.schema import described
from trapprint.systems.card_game.house_rules import HouseRules
from trapprint.systems.registry import DEFAULT_SYSTEM, SYSTEMS, bundled_rules
from trapprint.validation.base import Model
from trapprint.validation.options import PrintOptions

PAGE = Path(__file__).resolve().parents[1] / "docs" / "keys.md"
TABLE = re.compile(r"(?m)^(<!-- keys of ([\w ]+?)(?:, beyond (\w+))? -->\n)(?:\n(?:\|.*\n)+)?")
SECTIONS = {section.model: section.key for each in SYSTEMS.values() for section in each.sections}
# What Markdown would take for its own marks, and what a GM types as it stands.
_AS_TYPED = re.compile(r"`[^`]*`|\{.*\}|\*+\w+\*+|\$\w+|:[a-z-]+:|#\w+")


def models(parent=Model):
    found = {parent.__name__: parent}
    for child in parent.__subclasses__():
        if child.__module__.startswith("trapprint."):
            found |= models(child)
    return found


def code(key):
    return f"`{key.replace('_', ' ')}`"


def holds(model, key, shape):
    words = _AS_TYPED.sub(lambda typed: f"`{typed[0].strip('`')}`", shape["description"])
    field = model.model_fields.get(key)
    is_needed = field and field.is_required() and key != "name"
    return " ".join(filter(None, [is_needed and "**Needed.**", words, limits(shape)]))


def limits(shape):
    if "maximum" in shape:
        return f"It may be from {shape['minimum']:,} to {shape['maximum']:,}."
    return next(filter(None, map(limits, shape.get("anyOf", ()))), "")


def usual_rule(key):
    rule = getattr(bundled_rules()[DEFAULT_SYSTEM.name], key, None)
    if key == "grades":
        return ", ".join(f"{least} {name}" for least, name in rule.items())
    return str(rule) if key == "roll" or isinstance(rule, int) else ""


def rows_of(model):
    """Each of a model's own keys, as cells by their column."""
    elsewhere = {key for part in model.PARTS for key in part.model_fields} - {*model.model_fields}
    if model is Header:
        elsewhere = PrintOptions.model_fields.keys()
    return {
        key: {
            "Key": code(key),
            "Flag": f"`--{key.replace('_', '-')}`" if model is PrintOptions else "",
            "Holds": holds(model, key, shape),
            "Usually": usual_rule(key) if model is HouseRules else "",
            "Also spelt": ", ".join(code(k) for k, v in model.SPELLINGS.items() if v == key),
        }
        for key, shape in described(model).items()
        if key not in elsewhere
    }


def table(names, beyond):
    each = {model: rows_of(model) for model in map(models().get, names.split())}
    inherited = rows_of(models()[beyond]) if beyond else {}
    rows = {key: row for own in each.values() for key, row in own.items()}
    rows = {key: row for key, row in rows.items() if row != inherited.get(key)}
    if len(each) > 1:
        for key, row in rows.items():
            having = [code(SECTIONS[model]) for model, own in each.items() if key in own]
            row["In"] = "all" if len(having) == len(each) else ", ".join(having)
    heads = [head for head in next(iter(rows.values())) if any(row[head] for row in rows.values())]
    lines = [heads, ["---"] * len(heads), *([row[head] for head in heads] for row in rows.values())]
    return "".join(f"| {' | '.join(cells)} |\n" for cells in lines)


def filled(page):
    return TABLE.sub(lambda found: f"{found[1]}\n{table(found[2], found[3])}", page)


if __name__ == "__main__":
    PAGE.write_text(filled(PAGE.read_text("utf-8")), "utf-8", newline="\n")
