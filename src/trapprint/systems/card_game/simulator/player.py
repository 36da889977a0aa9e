"""The player's choices, made only from what is face up."""

from collections.abc import Sequence

from trapprint.systems.card_game.simulator.piles import Card
from trapprint.systems.card_game.simulator.table import LaidType, Slot, Table

MOST_SPRINGS, MOST_ROLLS = 3, 100
# Chances to pass a roll.
LONG_SHOT, EVEN_CHANCE, _DOUBTFUL, _SAFE = 0.25, 0.5, 0.6, 0.8
_WORTH_A_CHANGE = 0.75  # of the rolls that the current Path would take

POLICY = (
    "The player has the same bonus in every skill, and takes an unguarded Bypass. They reroll a "
    "look on an even chance or better, and a Method that is doubtful or has a Trigger waiting. "
    f"They work on the quickest Path in sight, and try a hidden slot after failing a roll that "
    f"passes {LONG_SHOT:.0%} of the time or less. Before each roll they play the card that helps "
    "most. After it they play a card that helps a doubtful roll by 2 or more, and otherwise "
    f"expose. They withdraw after {MOST_SPRINGS} springs or {MOST_ROLLS} rolls."
)


def has_had_enough(table: Table) -> bool:
    return table.springs >= MOST_SPRINGS


def rerolls(table: Table, method: str) -> bool:
    """Whether to pay for a reroll. On a Path, it pays where a failure would cost more."""
    chance = table.setup.chance_of(table.needed(method, table.path, table.player_played))
    if not table.path:
        return chance >= EVEN_CHANCE
    return chance > LONG_SHOT and (chance <= _DOUBTFUL or table.waiting_trigger() is not None)


def free_card(table: Table, method: str) -> Card | None:
    """The card to play before a roll, of those that name it."""
    best, most = None, 0
    for card in table.player_hand:
        if card.effect and method in card.after:
            if table.path:
                worth = _worth(table, card, table.path, is_free=True)
            else:
                worth = 1 if card.effect == "rethink" else _gain(table, card, method, None)
            if worth > most:
                best, most = card, worth
    return best


def synergy_for(table: Table, slot: Slot) -> Card | None:
    """A Synergy to play with a change to this slot's Method, if a played card would help there."""
    if table.method in (None, slot.method):
        return None
    if table.needed(slot.method, slot, table.player_played) >= table.needed(slot.method, slot, ()):
        return None
    hand = table.player_hand
    return next((c for c in hand if c.effect == "synergy" and slot.method in c.after), None)


def slot_to_pick(table: Table, kind: LaidType) -> Slot:
    path, paths = table.path, kind.open_paths()
    if not paths:
        return hidden_slot_to_try(table, kind)
    if path and table.failed and _chance(table, path) <= LONG_SHOT and kind.hidden():
        return hidden_slot_to_try(table, kind)
    if len(paths) == 1:
        return paths[0]
    best = min(paths, key=lambda slot: _effort(table, slot))
    if path and _effort(table, best) > _WORTH_A_CHANGE * _effort(table, path):
        return path
    return best


def hidden_slot_to_try(table: Table, kind: LaidType) -> Slot:
    """One of the hidden slots whose Method the player's cards would serve best."""
    cards = (*table.player_hand, *table.player_played)
    served = {
        slot: sum([slot.method in (c.after if c.effect == "defeat" else c.helps) for c in cards])
        for slot in kind.hidden()
    }
    most = max(served.values())
    return table.chance.one_of([slot for slot, count in served.items() if count == most])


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
    """What Rethink throws back: blanks, and cards that don't name this Method."""
    return [
        card
        for card in table.player_hand
        if not card.effect or (table.method and table.method not in card.after)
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


def _chance(table: Table, path: Slot) -> float:
    return table.setup.chance_of(table.needed(path.method, path, table.player_played))


def _effort(table: Table, path: Slot, keeping: bool = False) -> float:
    """About how many rolls a Path would take. A change of Method would cost the played cards."""
    keeping = keeping or table.method in (None, path.method)
    needed = table.needed(path.method, path, table.player_played if keeping else ())
    return (len(path.stack) + 1) / table.setup.chance_of(needed)


def _best_card(table: Table) -> tuple[Card | None, int]:
    best, most = None, 0
    if path := _aim(table):
        for card in table.player_hand:
            if card.effect and table.last_roll in card.after:
                worth = _worth(table, card, path)
                if worth > most:
                    best, most = card, worth
    return best, most


def _worth(table: Table, card: Card, path: Slot, is_free: bool = False) -> int:
    """Roughly, how many points of bonus a card is worth now."""
    match card.effect:
        case "defeat":
            return 20 if path is table.path and not path.stack else 0
        case "synergy":
            return 2 if is_free or (table.player_played and better_path(table)) else 0
        case "rethink":
            return 1 if is_free or len(cards_of_no_use(table)) >= 2 else 0
        case "creativity":
            slots = table.type.slots if table.type else []
            may_apply = any(not slot.turned or not slot.is_path for slot in slots)
            return 2 * len(path.stack) if may_apply else 0
    if not is_free and _chance(table, path) >= _SAFE:
        return 0
    match card.effect:
        case "lucky break":
            return worst_gm_card(table)[1]
        case "trigger mod":
            room = table.most_in_total - table.trigger_mods(table.player_played)
            return min(room, card.amount if table.waiting_trigger() else 1)
        case "clarity" if not is_free:  # one roll's help is not worth an action
            return 0
    return _gain(table, card, path.method, path)


def _gain(table: Table, card: Card, method: str, path: Slot | None) -> int:
    """How much less the roll would need with this card in play."""
    if not card.helps and card.method not in (None, method):
        return 0
    played = table.player_played
    return table.needed(method, path, played) - table.needed(method, path, [*played, card])
