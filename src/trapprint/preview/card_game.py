"""The card game's rules, words and colours, for the page to build its own controls from."""

from trapprint.preview.icons import glyph_of
from trapprint.systems.card_game import terms
from trapprint.systems.card_game.rules import Rules
from trapprint.systems.card_game.trap import Trap
from trapprint.systems.common.rules import Looks
from trapprint.systems.registry import bundled_rules
from trapprint.validation.deck import Deck


def rules_of(deck: Deck | None) -> Rules:
    rules: Rules = (deck.rules if deck and deck.rules else bundled_rules())[Trap.system]
    return rules


def game_words(rules: Rules) -> dict[str, object]:
    methods = rules.methods
    return {
        "grades": rules.grades,
        "kinds": [{"name": kind, **_looks(rules.kinds[kind])} for kind in terms.KINDS],
        "slots": [
            {"path": path, "method": name, "covers": methods[name].covers, **_looks(methods[name])}
            for path, name in terms.METHOD_OF_PATH.items()
        ],
        "range": terms.RANGES,
        "area": terms.AREAS,
        "attacks": terms.ATTACKS,
        "trigger": rules.usual_trigger,
    }


def _looks(looks: Looks) -> dict[str, str]:
    return {"glyph": glyph_of(looks.icon), "color": looks.color}
