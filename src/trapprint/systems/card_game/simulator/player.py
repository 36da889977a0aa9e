"""The player's choices, made only from what is face up."""

from collections.abc import Sequence

from trapprint.systems.card_game.simulator.piles import Card
from trapprint.systems.card_game.simulator.table import LaidType, Slot, Table

MOST_SPRINGS, MOST_ROLLS = 3, 100
EVEN_CHANCE, LONG_SHOT = 11, 16  # the d20 that a roll needs
_SAFE = 5  # with a roll this easy, a card is not worth an expose
_WORTH_A_CHANGE = 0.75  # of the rolls that the current Path would take

POLICY = (
    "The player has the same bonus in every skill, takes an unguarded Bypass, and rerolls only "
    "Spot and Search, on an even chance or better. They work on the quickest Path in sight, and "
    f"try a hidden slot after failing a roll that needs {LONG_SHOT} or more. They play a card "
    "that helps a doubtful roll by 2 or more, and otherwise expose. They withdraw after "
    f"{MOST_SPRINGS} springs or {MOST_ROLLS} rolls."
)


def has_had_enough(table: Table) -> bool:
    return table.springs >= MOST_SPRINGS


def rerolls(table: Table, method: str) -> bool:
    """Whether to pay for a reroll. Only Spot and Search can't be rolled again for nothing."""
    return table.method is None and table.needed(method, None, table.player_played) <= EVEN_CHANCE


def slot_to_pick(table: Table, kind: LaidType) -> Slot:
    path, paths = table.path, kind.open_paths()
    if not paths:
        return hidden_slot_to_try(table, kind)
    if path and table.failed and _needed(table, path) >= LONG_SHOT and kind.hidden():
        return hidden_slot_to_try(table, kind)
    if len(paths) == 1:
        return paths[0]
    best = min(paths, key=lambda slot: _effort(table, slot))
    if path and _effort(table, best) > _WORTH_A_CHANGE * _effort(table, path):
        return path
    return best


def hidden_slot_to_try(table: Table, kind: LaidType) -> Slot:
    """A hidden slot: one whose Method the player has a bonus card for, or else any."""
    hidden = kind.hidden()
    methods = [card.method for card in (*table.player_hand, *table.player_played)]
    return table.chance.one_of([slot for slot in hidden if slot.method in methods] or hidden)


def action(table: Table, allowed: Sequence[str]) -> Card | str | None:
    """A card to play, "take" or "expose", or None to pass."""
    may_expose = "expose" in allowed and _can_expose(table)
    path = table.path
    if may_expose and (not path.stack if path else not _sees_a_path(table)):
        return "expose"
    if "play" in allowed and table.player_hand:
        card, worth = _best_card(table)
        if worth >= (2 if may_expose and path else 1):
            return card
    if may_expose and (path or table.setup.full_game or "take" not in allowed):
        return "expose"
    return "take" if "take" in allowed else None


def better_path(table: Table) -> Slot | None:
    """A Path in sight that would be quicker, if the player's cards came along."""
    if not table.type or not table.path:
        return None
    best = min(table.type.open_paths(), key=lambda slot: _effort(table, slot, keeping=True))
    return None if _effort(table, best, keeping=True) >= _effort(table, table.path) else best


def worst_gm_card(table: Table) -> tuple[Card | None, int]:
    """The card for Lucky Break to discard, and what that is worth."""
    worst, most = None, -1
    path = _aim(table)
    for card in table.gm_played:
        worth = 0
        if card.effect in ("trigger", "extra path"):
            worth = 3
        elif card.effect and path:
            roll = path.method, path, table.player_played
            others = [other for other in table.gm_played if other is not card]
            worth = table.hindrance(*roll, table.gm_played) - table.hindrance(*roll, others)
        if worth > most:
            worst, most = card, worth
    return worst, most


def cards_of_no_use(table: Table) -> list[Card]:
    """What Rethink throws back: blanks, and cards for some other Method."""
    return [
        card
        for card in table.player_hand
        if not card.effect or card.method not in (None, table.method)
    ]


def _sees_a_path(table: Table) -> bool:
    return bool(table.type and table.type.open_paths())


def _can_expose(table: Table) -> bool:
    if table.path and (table.path.stack or table.path.method == table.last_roll):
        return True
    return not table.type or bool(table.type.hidden())


def _aim(table: Table) -> Slot | None:
    """The Path that the player's cards would serve: cards from the looks stay for the first."""
    if table.method is None and table.type and (paths := table.type.open_paths()):
        return min(paths, key=lambda slot: _effort(table, slot))
    return table.path


def _needed(table: Table, path: Slot) -> int:
    return table.needed(path.method, path, table.player_played)


def _effort(table: Table, path: Slot, keeping: bool = False) -> float:
    """About how many rolls a Path would take. A change of Method would cost the played cards."""
    keeping = keeping or table.method in (None, path.method)
    needed = table.needed(path.method, path, table.player_played if keeping else ())
    passing_faces = 21 - needed if needed <= 20 else 1 / (needed - 19)
    return (len(path.stack) + 1) * 20 / passing_faces


def _best_card(table: Table) -> tuple[Card | None, int]:
    best, most = None, 0
    if path := _aim(table):
        needed = _needed(table, path)
        for card in table.player_hand:
            if card.effect and table.last_roll in card.after:
                worth = _worth(table, card, path, needed)
                if worth > most:
                    best, most = card, worth
    return best, most


def _worth(table: Table, card: Card, path: Slot, needed: int) -> int:
    """Roughly, how many points of bonus a card is worth now."""
    match card.effect:
        case "defeat":
            return 20 if path is table.path and not path.stack else 0
        case "synergy":
            return 2 if table.player_played and better_path(table) else 0
        case "rethink":
            return 1 if len(cards_of_no_use(table)) >= 2 else 0
        case "creativity":
            slots = table.type.slots if table.type and not table.setup.full_game else []
            return (
                2 if needed >= LONG_SHOT and any(s.turned and not s.is_path for s in slots) else 0
            )
    if needed <= _SAFE:
        return 0
    match card.effect:
        case "lucky break":
            return worst_gm_card(table)[1]
        case "trigger mod":
            room = table.most_in_total - table.trigger_mods(table.player_played)
            return min(room, card.amount if table.waiting_trigger() else 1)
    if card.method not in (None, path.method):
        return 0
    return needed - table.needed(path.method, path, [*table.player_played, card])
