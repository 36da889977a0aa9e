"""A hazard of Foundry VTT's Pathfinder 2e system."""

import re
from typing import Any

from trapprint.importers.block import PATHFINDER_2, UNNAMED, Action, Block
from trapprint.importers.harvest import Harvest
from trapprint.importers.json_file import JsonFile, at, members, number
from trapprint.importers.readers.pathfinder_2e_fields import (
    finished,
    on_one_line,
    read_ability,
    with_bold_outcomes,
    with_icons,
)
from trapprint.model.problems import Place

_SAVES = {"fort": "fortitude", "ref": "reflex", "will": "will"}
_LONGER_NAMES = {"precision": "precision damage", "all damage": "all"}
_ONLY_FOR_FOUNDRY = ("effect", "condition", "spellcastingEntry")
_LICENCES = {"ORC": "ORC License", "OGL": "Open Game License 1.0a"}


def is_one(document: Any) -> bool:
    details = at(document, "system.details", "data.details")
    return at(document, "type") == "hazard" and at(details, "level") is not None


def read(document: Any, file: JsonFile) -> Harvest:
    system = at(document, "system", "data")
    details = at(system, "details")
    block = Block(file.line(at(document, "name")) or UNNAMED, game=PATHFINDER_2)
    block.place, block.level = Place(file.name), file.line(at(details, "level.value", "level"))
    is_complex = bool(at(details, "isComplex"))
    stated = [at(system, "traits.rarity.value", "traits.rarity"), "complex" * is_complex]
    traits = _slugs([*stated, *members(at(system, "traits.value", "traits.traits.value"))])
    block.traits = [each for each in dict.fromkeys(traits) if each != "common"]
    block.detect = _stealth(at(system, "attributes.stealth"), is_complex, file)
    block.disarm = on_one_line(file.words(at(details, "disable"))) or None
    for key in ("description", "routine", "reset"):
        block.add(key, with_icons(with_bold_outcomes(file.words(at(details, key)))))
    _read_defenses(block, system, file)
    items = members(at(document, "items"))
    names = {_slugs([at(each, "name")])[0].lower(): each for each in items if at(each, "name")}
    for item in items:
        if at(item, "type") == "melee":
            block.actions.append(_strike(item, names, file))
        elif at(item, "type") not in _ONLY_FOR_FOUNDRY and at(item, "name"):
            block.actions.append(_ability(item, file))
    title = file.line(at(details, "publication.title", "source.value"))
    licence = _LICENCES.get(file.line(at(details, "publication.license")), "")
    block.add_detail("Source", title + f" ({licence})" * bool(title and licence))
    authors = file.line(at(details, "publication.authors"))
    return Harvest([finished(block)], credits=[each for each in (title, authors, licence) if each])


def _slugs(values: Any) -> list[str]:
    words = (each.replace("-", " ") for each in members(values) if isinstance(each, str))
    return [re.sub(r"^((?:range|reach|thrown)\D* \d+)$", r"\1 feet", each) for each in words]


def _stealth(stealth: Any, is_complex: bool, file: JsonFile) -> str | None:
    """Foundry keeps a modifier, even for a simple hazard, whose books give a DC."""
    modifier, details = number(at(stealth, "value")), file.words(at(stealth, "details"))
    stated = "" if modifier is None else f"{modifier:+d}" if is_complex else f"DC {modifier + 10}"
    return " ".join(f"{stated} {details}".split()).replace(" ;", ";").replace(" ,", ",") or None


def _read_defenses(block: Block, system: Any, file: JsonFile) -> None:
    attributes, defenses = at(system, "attributes"), block.defenses
    hp = number(at(attributes, "hp.max"))
    has_body = (
        bool(hp) if at(attributes, "hasHealth") is None else bool(at(attributes, "hasHealth"))
    )
    if (ac := number(at(attributes, "ac.value"))) and (has_body or ac != 10):
        defenses["ac"] = str(ac)
    for key, name in _SAVES.items():
        if save := number(at(system, f"saves.{name}.value")):
            defenses[key] = f"{save:+d} {file.line(at(system, f'saves.{name}.saveDetail'))}".strip()
    if hardness := number(at(attributes, "hardness.value", "hardness")):
        defenses["hardness"] = str(hardness)
    about_hp = file.line(at(attributes, "hp.details"))
    if hp and has_body:
        aside = about_hp if about_hp.startswith("(") or not about_hp else f"({about_hp})"
        defenses["hp"] = f"{hp} {aside}".strip()
        defenses |= {} if "BT" in about_hp else {"bt": str(hp // 2)}  # as Foundry shows it
    elif about_hp:
        defenses["hp"] = about_hp
    for key, older in (("immunities", "di.value"), ("weaknesses", "dv"), ("resistances", "dr")):
        kinds = members(at(attributes, key) or at(system, f"traits.{older}"))
        if words := ", ".join(filter(None, map(_kind_of_harm, kinds))):
            defenses[key] = words


def _kind_of_harm(stated: Any) -> str:
    kind = "".join(_slugs([at(stated, "type") or stated]))
    words = f"{_LONGER_NAMES.get(kind, kind)} {number(at(stated, 'value')) or ''}".strip()
    for key, opening in (("exceptions", "except"), ("doubleVs", "double against")):
        if others := _slugs(at(stated, key)):
            words += f" ({opening} {' or '.join(others)})"
    return words


def _ability(item: Any, file: JsonFile) -> Action:
    system = at(item, "system", "data")
    action = read_ability(file.line(item["name"]), file.words(at(system, "description.value")))
    kind = at(system, "actionType.value")
    if kind in ("reaction", "free", "action"):
        action.cost = file.line(at(system, "actions.value")) or None if kind == "action" else kind
    action.traits = action.traits or _slugs(at(system, "traits.value"))
    return action


def _strike(item: Any, items: dict[str, Any], file: JsonFile) -> Action:
    system = at(item, "system", "data")
    traits = _slugs(at(system, "traits.value"))
    for key, words in (("increment", "range increment"), ("max", "range")):
        traits += [f"{words} {feet} feet"] if (feet := number(at(system, f"range.{key}"))) else []
    is_ranged = at(system, "weaponType.value") == "ranged" or any(
        each.startswith(("range", "thrown")) for each in traits
    )
    action = Action("Ranged" if is_ranged else "Melee")
    bonus = number(at(system, "bonus.value")) or 0
    action.attack = f"{file.line(at(item, 'name')).lower()} {bonus:+d}".strip()
    action.attack += f" ({', '.join(traits)})" * bool(traits)
    rolls = [
        " ".join(
            filter(None, (file.line(at(roll, key)) for key in ("damage", "category", "damageType")))
        )
        for roll in members(at(system, "damageRolls"))
    ]
    extras = [
        file.line(at(items.get(slug.lower()), "name")) or slug
        for slug in _slugs(at(system, "attackEffects.value"))
    ]
    action.damage = " plus ".join(filter(None, [*rolls, *extras])) or None
    action.effect = file.words(at(system, "description.value"))
    return action
