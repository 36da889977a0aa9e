"""Lifts DCs, saves, attacks and damage out of a trap's prose, which stays as it is."""

import re
from collections.abc import Iterable, Iterator

from trapprint.importers.block import Block, Harm
from trapprint.importers.text.tags import ABILITIES
from trapprint.model.problems import listed

DICE = r"\d{0,3}d\d{1,3}(?: ?[-+−–] ?\d{1,3}(?![\dd]| ?(?:ft|feet|foot)))?"
HAS_NUMBERS = re.compile(rf"\bDC:? ?\d|(?<![\w-]){DICE}\b|\+\d+ to hit")

_SAVES = {**ABILITIES, "for": "Fortitude", "ref": "Reflex", "wil": "Will"}
_ONE_SAVE = rf"(?i:{'|'.join(ABILITIES.values())}|{'|'.join(ABILITIES)})\b|{{}}".format(
    r"(?:Fortitude|Reflex|Will|Fort|Ref)\b|(?i:fortitude|reflex|will(?= sav))"
)
_WHICH = rf"(?P<basic>basic )?\b(?P<which>(?:{_ONE_SAVE})(?:(?: or |/)(?:{_ONE_SAVE}))?)"
_DC, _THROW = r"DC:? ?(?P<dc>\d{1,2})\b", r"(?i:sav(?:e|es|ing throws?)\b|ST\b)"
_OF_PATHFINDER = r"(?=(?:basic )?(?:Fort|Ref|Will))"  # these are never checks
_SAVE_FORMS = [
    re.compile(form)
    for form in (
        rf"{_DC} (?:{_WHICH}\.? )?{_THROW}",
        rf"{_DC} {_WHICH}(?=,? or (?:take|be|fall|suffer|lose|\d)| for half| half| negates)",
        rf"{_DC} {_OF_PATHFINDER}{_WHICH}",
        rf"{_WHICH} {_THROW}(?:[:,]| of| at| against| vs\.?| with)?(?: a)? [(\[]?{_DC}",
        rf"{_OF_PATHFINDER}{_WHICH}:? {_DC}",
        rf"{_WHICH} {_DC} {_THROW}",
        rf"\b[Ss]ave {_DC}",
    )
]
_BONUS = r"(?<![\w)])([-+−–]\d{1,2})"
_ATTACK = re.compile(
    rf"(?i){_BONUS} (?:to hit|(?:bonus )?(?:to|on) (?:the|its) attack|attack|melee|ranged|vs\b)"
    rf"|\b(?:attacks?|atk|to hit)\b(?: roll| bonus| modifier)?(?: of| is| at|:)? \(?{_BONUS}"
    rf"|\battack(?:(?!initiative)[^.]){{0,90}}? with an? {_BONUS}(?! bonus (?:to|on) (?!.*attack))"
)
_KIND = (
    r"(?:(?:persistent|nonlethal|magical|splash) )?(?:(?i:acid|bleed|bludgeoning|cold|electricity"
    r"|fire|force|lightning|mental|necrotic|negative|piercing|poison|positive|psychic|radiant|void"
    r"|slashing|sonic|spirit|thunder|vitality|falling|chaotic|evil|good|lawful)\b"
    r"|(?:So|[BPSACEF])\b(?=[),;.]|$| (?:&|plus|and|damage)))"
)
_LETTERS = {  # Starfinder's
    "B": "bludgeoning",
    "P": "piercing",
    "S": "slashing",
    "A": "acid",
    "C": "cold",
    "E": "electricity",
    "F": "fire",
    "So": "sonic",
}
_KINDS = rf"{_KIND}(?:(?:/|,? (?:or|and|&) |, ){_KIND})*"
_SUM = rf"{DICE}(?: ?\+ ?{DICE}){{0,3}}"
_ROLL = rf"(?:\d{{1,3}} ?\({_SUM}\)|{_SUM})"
_HARM = rf"(?:(?: points of)? {_KINDS}(?: (?i:damage))?|(?: points of)? (?i:damage|dmg))"
_PLUS = r"(?: from the \w+)?,? (?:plus|and|\+) (?:an (?:extra|additional) )?"
_DAMAGE = re.compile(
    rf"(?<![\w-])(?:\d{{1,3}}{_HARM}{_PLUS})?{_ROLL}{_HARM}(?:{_PLUS}{_ROLL}{_HARM})*"
    rf"(?: per (?!round|turn)(?:\d+ )?[a-z]+)?|(?<=Damage ){_SUM}(?: {_KINDS})?"
)
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\bft\.) (?=[A-Z])|\n")
_ALTERNATIVE = re.compile(r"[.;\n]|\b(?:instead|if|while|when|each|every|others?)\b")
_FINDS = r"(?:spot|notic|detect|find|reveal|discern|discover|deduc|see\b|sees\b|show|percei|locat)"
_DISARMS = r"(?:disarm|disabl|deactivat)"
_SIGHT = r"(?:[Pp]assive )?(?:\w+ \()?(?:Perception|Investigation)\)?"
_HANDS = (
    r"Dex(?:terity)? (?:\((?:Sleight of Hand|thieves['’]? tools)\)|check)|Sleight of Hand"
    r"|(?:check (?:with|using) )?thie(?:ves|f)['’]?s? tools|Thievery"
)


def _checks(skill: str, verb: str) -> re.Pattern[str]:
    return re.compile(
        rf"(?i)DC ?(\d+) (?:{skill})|(?:{skill})(?: check| roll)?(?: of)?:? \(?DC ?(\d+)"
        rf"|DC (?:is )?(\d+) to {verb}|DC to {verb}[^.]{{0,120}}? is (\d+)"
        rf"|\b{verb}\w*:? \(?DC:? ?(\d+)\b(?! [A-Z])"
    )


# For each field: the checks that may be it, and what their sentence must say for one to be.
_CHECKS = {
    "detect": (_checks(_SIGHT, _FINDS), re.compile(rf"(?i)^(?!.*\bbypass).*?\b{_FINDS}")),
    "disarm": (
        _checks(rf"{_HANDS}|(?:Intelligence \()?Arcana\b(?=.*{_DISARMS})", _DISARMS),
        re.compile(
            rf"(?i)\b{_DISARMS}(?!ed\b)|\b(?:can|may) be {_DISARMS}ed\b|\bharmlessly\b|\bjams?\b"
        ),
    ),
}
_FOILS = re.compile(r"(?i)\bprevents? the \w+ from|\bdispel magic\b")


def lift_numbers(harm: Harm, prose: str | None = None) -> None:
    """Fills the attack, save and damage that it lacks, from `prose` or else its effect."""
    words = _unmarked(harm.effect if prose is None else prose)
    attacks = ("".join(found) for found in _ATTACK.findall(words))
    damages = _damages(words)
    for key, values in (("attack", attacks), ("save", saves_in(words)), ("damage", damages)):
        if not getattr(harm, key):
            _take_first(harm, key, values)


def saves_in(words: str) -> list[str]:
    """Each saving throw, in the form "DC 15 Dexterity"."""
    found: dict[int, str] = {}
    for match in (match for form in _SAVE_FORMS for match in form.finditer(words)):
        stated = match.groupdict()
        which = [
            _SAVES[word[:3].lower()] for word in re.findall(r"\w{3,}", stated.get("which") or "")
        ]
        save = f"DC {match['dc']} {stated.get('basic') or ''}{' or '.join(which)}".strip()
        found[match.start("dc")] = max(found.get(match.start("dc"), ""), save, key=len)
    return [found[at] for at in sorted(found)]


def lift_checks(block: Block, prose: str) -> None:
    """Fills `detect` and `disarm`, if it lacks them.

    Among its countermeasures any such check counts. Elsewhere the sentence must say what it is for.
    """
    for key in _CHECKS:
        if getattr(block, key) is None:
            found = list(_dcs(key, block.countermeasures or "", is_sure=True))
            found = found or list(_dcs(key, prose))
            _take_first(block, key, (dc for dc, is_sure in found if is_sure))
            if found and getattr(block, key) is None and not block.countermeasures:
                block.undecided[key] = list(dict.fromkeys(dc for dc, _ in found))


def is_countermeasure(paragraph: str) -> bool:
    """Whether it tells how to find or beat the trap, and nothing of the harm that it does."""
    harm = Harm()
    lift_numbers(harm, paragraph)
    has_check = any(is_sure for key in _CHECKS for _, is_sure in _dcs(key, paragraph))
    is_foiled = has_check or bool(_FOILS.search(_unmarked(paragraph)))
    return is_foiled and not (harm.attack or harm.save or harm.damage)


def _dcs(key: str, prose: str, is_sure: bool = False) -> Iterator[tuple[int, bool]]:
    check, purpose = _CHECKS[key]
    for sentence in _SENTENCE_END.split(_unmarked(prose)):
        for numbers in check.findall(sentence) if "DC" in sentence else ():
            yield int("".join(numbers)[:3]), is_sure or bool(purpose.search(sentence))


def _take_first(harm: Harm, key: str, found: Iterable[int | str]) -> None:
    if values := list(dict.fromkeys(found)):
        setattr(harm, key, values[0])
        if len(values) > 1:
            harm.guesses[key] = f"the first in the text, which has {listed(values)}"


def _damages(words: str) -> list[str]:
    """Rolls in one sentence add up, unless it makes them alternatives."""
    found: list[str] = []
    done = 0
    for match in _DAMAGE.finditer(words):
        damage = re.sub(rf"(?<!\d){_PLUS}(?=\d|d\d)", " plus ", match[0])
        damage = re.sub(r"(?i) (?:damage|dmg|points of)", "", damage)
        damage = re.sub(r"\b(?:So|[BPSACEF])\b", lambda letter: _LETTERS[letter[0]], damage)
        between, done = words[done : match.start()], match.end()
        if found and re.match(r",? and\b", between) and not _ALTERNATIVE.search(between):
            found[-1] += f" plus {damage}"
        else:
            found.append(damage)
    return found


def _unmarked(prose: str) -> str:
    """Without emphasis, and without tables, whose numbers are those of other levels."""
    return re.sub(r"(?m)^ *\|.*|(?<!\\)\*", "", prose)
