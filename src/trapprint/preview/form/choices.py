"""The game's words, icons and colours, for the page to build its form from."""

from trapprint.files import bundled
from trapprint.systems.card_game import terms
from trapprint.systems.card_game.rules import Rules
from trapprint.systems.common.rules import Looks


def choices(rules: Rules) -> dict[str, object]:
    icons = sorted(bundled.icons_in(bundled.ICON_FONT).items())
    return game_words(rules) | {"icons": {name: icon.glyph for name, icon in icons}}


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
    return {"glyph": bundled.icons()[looks.icon].glyph, "color": looks.color}
