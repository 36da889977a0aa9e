"""The game's words, and the other ways that people spell them."""

from trapprint.validation.fields import one_of

CONCEALMENT, VACANT = "concealment", "vacant"
METHOD_OF_PATH = {
    "force": "power",
    "reason": "complexity",
    "manipulative": "disable",
    "agility": "reflex",
    "secrets": "will",
}
PATH_OF_METHOD = {method: path for path, method in METHOD_OF_PATH.items()}
SLOTS = tuple(METHOD_OF_PATH)
LOOKS = ("spot", "search")
METHODS = (*LOOKS, *METHOD_OF_PATH.values())

KINDS = ("ranged", "melee", "pit", "magical")
RANGES = ("short", "medium", "long", "extended", "line of sight")
AREAS = ("single", "some", "many")
ATTACKS = ("one time", "charged", "repeated")

PATH_SPELLINGS = {
    **PATH_OF_METHOD,
    **dict.fromkeys((*LOOKS, "conceal"), CONCEALMENT),
    "complex": "reason",
    "insight": "reason",
    "manipulation": "manipulative",
    "reflexes": "agility",
    "secret": "secrets",
}
METHOD_SPELLINGS = METHOD_OF_PATH | {
    spelling: METHOD_OF_PATH[path] for spelling, path in PATH_SPELLINGS.items() if path in SLOTS
}

read_path = one_of((*SLOTS, CONCEALMENT, VACANT), PATH_SPELLINGS)
read_method = one_of(METHODS, METHOD_SPELLINGS)
read_slot_method = one_of(METHOD_OF_PATH.values(), METHOD_SPELLINGS)
read_kind = one_of(KINDS, {"magic": "magical"})
