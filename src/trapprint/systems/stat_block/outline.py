"""A stat block laid out in its game's order, with its numbers lifted out of its words."""

import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from math import ceil

from trapprint.files import bundled
from trapprint.model.dice import added_rolls, with_real_minus
from trapprint.model.phrases import joined, phrase, plural
from trapprint.model.piece import Prose, Row
from trapprint.systems.common.dcs import DC_WORD, as_dc
from trapprint.systems.common.outline import (
    LONGEST_LABEL,
    LONGEST_NUMBER,
    UNRANKED,
    Number,
    Outline,
    labelled,
    numbers,
    tags,
)
from trapprint.systems.stat_block.actions import OUTCOMES, Action, Harmful
from trapprint.systems.stat_block.numbers import (
    dc_of,
    find_bonus,
    find_damage,
    find_dc,
)
from trapprint.systems.stat_block.rules import Game, Part
from trapprint.systems.stat_block.trap import StatBlockTrap
from trapprint.validation.deck import Entry
from trapprint.validation.fields import signed

Flow = Sequence[Prose | Row]

_LONGEST_STAT, _LONGEST_CORNER, _LONGEST_SUBTITLE = 7, 4, 30  # characters
_MOST_CELLS = 5  # in a row of numbers
_BLOCK = re.compile(r"\||- ")  # the start of a table or a list
_CRITICAL = re.compile(r"(?:\d\d[-–]20|[×x]\d)\b")
_COSTS = {"reaction": phrase("reaction"), "free": phrase("free action")}


def outline(trap: StatBlockTrap, deck: Sequence[Entry]) -> Outline:
    game = trap.labels
    subtitle, too_long = _subtitle(trap)
    stats = dict(head_stat(trap, key) for key in ("detect", "disarm"))
    first_level = str(trap.levels[0]).replace("-", "−") if trap.levels else ""
    rating = (trap.rating or "").removeprefix("CR").strip()
    corner = rating if 0 < len(rating) <= _LONGEST_CORNER else ""
    return Outline(
        trap.looks,
        subtitle=subtitle,
        stats=stats if any(stats.values()) else {},
        play=[*too_long, *(each for part in game.play_side for each in _part(trap, part))],
        story=[each for part in game.story for each in _part(trap, part)],
        corner=(game.has_cr and corner) or first_level or corner,
        rank=(game.has_cr and corner and trap.shown_rating) or trap.shown_level or UNRANKED,
    )


def head_stat(trap: StatBlockTrap, key: str) -> tuple[str, str]:
    """The label and number that `detect` or `disarm` gives the card's head. It may have none."""
    stats = {each: _stat(trap, each) for each in ("detect", "disarm")}
    one_skill_does_both = stats["detect"][0] == stats["disarm"][0]
    return trap.labels.labels[key] if one_skill_does_both else stats[key][0], stats[key][1]


def _stat(trap: StatBlockTrap, key: str) -> tuple[str, str]:
    target, label = getattr(trap, key), trap.labels.labels[key]
    words, dc = "" if target is None else str(target), dc_of(target)
    if modifier := re.match(r"[-+−–]\d{1,3}\b", words):  # a complex hazard's Stealth
        return label, re.sub("[-–]", "−", modifier[0])
    if dc is None or re.fullmatch(r"\d+\+", words):
        return label, words if len(words) <= _LONGEST_STAT and not {*"*:"} & {*words} else ""
    # Of several ways, the first with a DC is the one in the head.
    way = next((each for each in re.split(r"\bor\b|;", words) if dc_of(each) == dc), "")
    named = {
        at: skill
        for skill in trap.labels.skills.get(key, ())
        if (at := _plain(way).find(_plain(skill))) >= 0
    }
    return named[min(named)] if named else label, str(dc)


def _plain(words: str) -> str:
    return re.sub("['’]", "", words.lower())


def _subtitle(trap: StatBlockTrap) -> tuple[str, Flow]:
    """What fits under the title, and lines for the rest."""
    game = trap.labels
    level = "" if trap.level is None else trap.shown_level
    stated = {"rating": trap.shown_rating, "level": level, "type": trap.type}
    shown: list[str] = []
    lines: list[Prose | Row] = []
    for key, words in stated.items():
        if words and len(joined([trap.subtitle, *shown, words])) <= _LONGEST_SUBTITLE:
            shown.append(words)
        elif key == "type" and words and words.isalpha():
            lines += tags([words])
        else:
            lines += _line(game, key, words)
    if not (shown or level) and trap.levels:  # from a rating that was too long
        shown.append(trap.shown_level)
    complexity = game.complexity.get("complex" if trap.is_complex else "simple", "")
    if complexity.lower() not in joined([trap.subtitle, *shown]).lower():
        shown.append(complexity)
    return joined(shown) or ("" if trap.subtitle else phrase("Trap")), lines


def _part(trap: StatBlockTrap, part: Part) -> Flow:
    game = trap.labels
    match part:
        case "traits":
            return tags(trap.traits)
        case "detect" | "disarm":
            label, number = head_stat(trap, part)
            typed = getattr(trap, part)
            said = set(re.findall(r"[^\s()]+", _plain(str(typed).replace("-", "−"))))
            is_in_head = number and said <= {"dc", *_plain(f"{label} {number}").split()}
            return [] if is_in_head else _line(game, part, trap.shown_target(part))
        case "numbers":
            return _numbers(game, trap)
        case "text":
            # Prose that has headings of its own, or a table first, needs no label.
            # In a game with a CR, a later heading is only a note.
            heading = r"^\*\*" if game.has_cr else r"(?m)^\*\*"
            is_headed = _BLOCK.match(trap.text) or re.search(heading, trap.text)
            return trap.effect("" if is_headed else game.lead(game.labels["text"]))
        case "outcomes":
            return _outcomes(game, trap)
        case "actions" | "stock_actions":
            return [
                each
                for before, action in pairwise([None, *trap.actions])
                if action and bool(_stock_name(game, action)) == (part == "stock_actions")
                for each in _action(game, action, before)
            ]
        case "defenses":
            return _defenses(trap)
        case "details":
            return _details(game, trap)
    return _line(game, part, getattr(trap, part))


def _line(game: Game, key: str, words: str | None) -> list[Prose]:
    lead = game.lead(game.labels[key])
    if words and words.startswith("- "):  # or the label would be part of the first item
        return [Prose("", lead=lead, keep_with_next=True), Prose(words)]
    return labelled(lead, words)


def _run_in(game: Game, pairs: Iterable[tuple[str, str | None]]) -> str:
    """Labelled values in one paragraph, with a semicolon after any that ends no sentence."""
    parts: list[str] = []
    for label, words in pairs:
        if words:
            between = " " if words.endswith((".", ";", "!", "?")) else "; "
            parts += ["**", game.lead(label), "** ", words, between]
    return joined(parts[:-1], "")


def _outcomes(game: Game, harm: Harmful) -> Flow:
    return [line for key in OUTCOMES for line in _line(game, key, getattr(harm, key))]


def _details(game: Game, harm: Harmful) -> Flow:
    return [Prose(words, lead=game.lead(label)) for label, words in harm.details.items()]


def _numbers(game: Game, harm: Harmful, said: str = "") -> Flow:
    """Attack, save and damage in a box. Words too many for it follow, unless already `said`."""
    found: dict[str, tuple[str, str, str]] = {}
    if bonus := find_bonus(harm.attack or ""):
        found["attack"] = signed(bonus[0]), bonus[1], ""
    if dc := find_dc(harm.save or ""):
        is_dc = game.is_d20 or re.search(DC_WORD, harm.save or "")
        found["save"] = as_dc(dc[0], harm.save or "") if is_dc else str(dc[0]), dc[1], ""
    if damage := find_damage(harm.damage or ""):
        # The first of several rolls would pass for the whole, so the box has their sum.
        rolls = added_rolls(harm.damage or "")
        dice, mean = ("+".join(rolls), "") if rolls[1:] else (damage[0], damage[2])
        found["damage"] = with_real_minus(dice), damage[1], mean and f"({mean})"
    cells: list[Number] = []
    lines: list[Prose] = []
    for key in ("attack", "save", "damage"):
        number, rest, mean = found.get(key, ("", "", ""))
        is_large = 0 < len(number) <= LONGEST_NUMBER
        is_plain = not re.search(r"[\d*:+]", _CRITICAL.sub("", rest))
        fits = is_large and is_plain and len(rest) <= LONGEST_LABEL and key != said
        if is_large:
            cells.append((number, joined([rest if fits and rest else game.labels[key], mean], " ")))
        if not (fits or key == said or (is_large and key == "damage" and _is_in_prose(harm))):
            lines += _line(game, key, getattr(harm, key))
    return [*numbers(cells), *lines]


def _is_in_prose(harm: Harmful) -> bool:
    """Whether its effect has each part of its damage word for word, so no line repeats it."""
    prose = harm.effect if isinstance(harm, Action) else getattr(harm, "text", "")
    return all(part in prose for part in (harm.damage or "").split(" plus "))


def _stock_name(game: Game, action: Action) -> str | None:
    return next((name for name in game.stock_actions if name.lower() == action.name.lower()), None)


def _action(game: Game, action: Action, before: Action | None) -> Flow:
    """One paragraph, as the books run it in, and then its numbers and outcomes."""
    traits = f"({', '.join(action.traits)})" if action.traits else ""
    run_in = [(game.labels[key], getattr(action, key)) for key in ("trigger", "requirements")]
    # A table or a list needs a line of its own.
    effect = f"\n\n{action.effect}" if _BLOCK.match(action.effect) else action.effect
    if action.trigger or action.requirements:
        effect = _run_in(game, [*run_in, (game.labels["effect"], effect)])
    is_strike = action.attack and not effect
    words = joined([_cost(game, action.cost), traits, action.attack if is_strike else effect], " ")
    rest = [
        *_numbers(game, action, said="attack" if is_strike else ""),
        *_outcomes(game, action),
        *_details(game, action),
    ]
    name = game.lead(_stock_name(game, action) or action.name)
    if before and before.name == action.name and words.startswith("**"):
        name = ""  # one of several Active Elements, which has a name of its own
    return [Prose(words, lead=name, keep_with_next=bool(rest)), *rest]


def _cost(game: Game, cost: int | str | None) -> str:
    """The game's glyph, or words in brackets."""
    if cost is None:
        return ""
    if (glyph := game.glyphs.get(str(cost))) in bundled.icons():
        return f":{glyph}:"
    if isinstance(cost, int):
        return joined(["[", plural("$count action", "$count actions").times(cost), "]"], "")
    return joined(["[", _COSTS.get(cost, cost), "]"], "")


def _defenses(trap: StatBlockTrap) -> Flow:
    game = trap.labels
    large = [
        key
        for key in game.large_defenses
        if re.fullmatch(r"[-+−]?\d{1,4}", trap.defenses.get(key, ""))
    ]
    names = {key: game.labels.get(key, key) for key in trap.defenses}
    cells = [(trap.defenses[key].replace("-", "−"), names[key]) for key in large]
    across = ceil(len(cells) / ceil(len(cells) / _MOST_CELLS)) if cells else 1
    rest = [(names[key], words) for key, words in trap.defenses.items() if key not in large]
    rows = [
        row
        for at in range(0, len(cells), across)
        for row in numbers(cells[at : at + across], label_first=True)
    ]
    return [*rows, *labelled("", _run_in(game, rest))]
