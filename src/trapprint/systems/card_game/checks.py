"""The rules check, of a card and of a trap."""

from collections.abc import Iterator

from trapprint.model.names import Names, plain_name
from trapprint.model.problems import Problem, add_key, counted, listed
from trapprint.systems.card_game.cards import GameCard
from trapprint.systems.card_game.terms import CONCEALMENT, METHOD_OF_PATH, VACANT
from trapprint.systems.card_game.trap import Trap
from trapprint.systems.card_game.trap_type import TrapType
from trapprint.systems.common.cards import CARDS, check_card
from trapprint.systems.contract import Entries

USUAL_LEAST_BYPASS = 15
CARD_CODES = (*CARDS.codes, "marked-card")
TRAP_CODES = (
    "no-concealment",
    "no-type",
    "too-few-paths",
    "too-many-paths",
    "duplicate-path",
    "thin-trap",
    "low-bypass",
    "high-trigger",
    "low-dc",
    "unknown-guard",
    "paths-derived",
    "way-unused",
)


def check_game_card(card: GameCard, deck: Entries) -> Iterator[Problem]:
    yield from check_card(card, deck)
    if card.back not in (None, card.kin.pile) and len(deck.once(_backs_by_pile)[card.kin.pile]) > 1:
        yield card.place_of("back").warning(
            "marked-card",
            f'"{card.name}" has another back than the rest of its pile, which gives it away',
            "remove `back`, or give the whole pile the same one",
        )


def _backs_by_pile(deck: Entries) -> dict[str, set[object]]:
    backs: dict[str, set[object]] = {}
    for card in deck:
        if isinstance(card, GameCard):
            backs.setdefault(card.kin.pile, set()).add(card.back)
    return backs


def check_trap(trap: Trap, deck: Entries) -> Iterator[Problem]:
    if trap.concealment is None:
        yield trap.place.error(
            "no-concealment",
            f'"{trap.name}" has no Concealment Path',
            add_key("conceal", 20, "{}, the DC to Spot or Search for it"),
        )
    for stated in trap.stated_concealments:
        if stated.dc not in (None, trap.concealment):
            yield stated.place.error(
                "duplicate-path",
                f'"{trap.name}" has two Concealment DCs, {trap.concealment} and {stated.dc}',
                "keep one: a trap has one Concealment Path for all its Types",
            )
    if not trap.types:
        yield trap.place.error(
            "no-type",
            f'"{trap.name}" has no Type',
            add_key("type", "pit", "{}; the Types are ranged, melee, pit and magical"),
        )
    for kind in trap.types:
        yield from _check_paths(trap, kind)

    limit = trap.rules.path_limit(trap.difficulty)
    total = sum(len(kind.path_dcs(trap.difficulty)) for kind in trap.types)
    if trap.types and total < limit:
        place = trap.types[0].place_of("paths")
        yield place.warning(
            "thin-trap",
            f'"{trap.name}" has {counted(total, "Path")} in all; '
            f"difficulty {trap.difficulty} allows {limit} for each Type",
            f"add {counted(limit - total, 'Path')}, or add `allow: [thin-trap]` if you mean it",
        )
    yield from _check_bypass(trap, deck)


def _check_paths(trap: Trap, kind: TrapType) -> Iterator[Problem]:
    who = f'"{trap.name}"' + (f" ({kind.title})" if len(trap.types) > 1 else "")
    paths, limit = kind.path_dcs(trap.difficulty), trap.rules.path_limit(trap.difficulty)
    place = kind.place_of("paths")

    if kind.paths is None:
        which = listed(kind.paths_in_words(trap.difficulty))
        typed = ", ".join(f"{path}: {dc}" for path, dc in paths.items())
        hint = add_key("paths", f"{{{typed}}}", "to choose them, {}")
        yield place.note("paths-derived", f"{who} lists no Paths, so it has {which}", hint)
    elif not paths:
        yield place.error(
            "too-few-paths",
            f"{who} has no Path besides Concealment and Vacants",
            "add one, as in `force: 12`, or leave `paths` out to have them filled in",
        )
    elif len(paths) > limit:
        extra = len(paths) - limit
        yield place.error(
            "too-many-paths",
            f"{who} has {len(paths)} Paths; difficulty {trap.difficulty} allows {limit}",
            f"remove {'one Path' if extra == 1 else f'{extra} Paths'}, "
            f"or raise the difficulty to {trap.rules.least_difficulty_for(len(paths))}",
        )

    for path, dc in paths.items():
        if dc < 1:
            modifier = f"{METHOD_OF_PATH[path]}: {kind.modifier(path)}"
            yield kind.place_of("modifiers").warning(
                "low-dc",
                f"{who} has a {trap.rules.names[path]} DC of {dc}, which any roll beats: "
                f"difficulty {trap.difficulty} with the modifier `{modifier}`",
                f"raise the modifier to {1 - trap.difficulty} or more, or give the Path its own DC",
            )

    if kind.rating > (dice := trap.rules.roll).totals[-1]:
        yield kind.place_of("trigger").warning(
            "high-trigger",
            f"{who} has Trigger rating {kind.trigger}, which a {dice} alone can't reach",
            f"it is a {dice} roll, and {trap.rules.usual_trigger} is usual",
        )

    if unused := [trap.rules.names[path] for path in kind.ways if path not in paths]:
        yield kind.place_of("ways").warning(
            "way-unused",
            f"{who} has a way for {listed(unused)}, but no such Path, so it is not printed",
            "add the Path under `paths`, or remove the way",
        )
    seen = set()
    for stated in kind.paths or ():
        if stated.path in seen and stated.path != VACANT:
            same = "Spot and Search" if stated.path == CONCEALMENT else "a Path and its Method"
            yield stated.place.error(
                "duplicate-path",
                f"{who} has the {trap.rules.names[stated.path]} Path twice",
                f"keep one; {same} name the same slot",
            )
        seen.add(stated.path)


def _check_bypass(trap: Trap, deck: Entries) -> Iterator[Problem]:
    if trap.bypass is not None and trap.bypass < USUAL_LEAST_BYPASS:
        yield trap.place_of("bypass").warning(
            "low-bypass",
            f'"{trap.name}" has Bypass {trap.bypass}, which almost any Search will find',
            f"raise it to {USUAL_LEAST_BYPASS} or more",
        )
    if trap.bypass_guard and plain_name(trap.bypass_guard) not in deck.once(_plain_trap_names):
        otherwise = "add that trap, or `allow: [unknown-guard]`"
        yield trap.place_of("bypass_guard").warning(
            "unknown-guard",
            f'"{trap.name}" has its Bypass guarded by "{trap.bypass_guard}", '
            "which is not in this deck",
            deck.once(_trap_names).suggestion(trap.bypass_guard, otherwise),
        )


def _plain_trap_names(deck: Entries) -> set[str]:
    return {plain_name(entry.name) for entry in deck if entry.group == "trap"}


def _trap_names(deck: Entries) -> Names:
    return Names(entry.name for entry in deck if entry.group == "trap")
