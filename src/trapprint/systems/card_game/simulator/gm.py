"""The GM's choices. This GM plays to win."""

from collections.abc import Callable

from trapprint.systems.card_game.simulator.piles import Card
from trapprint.systems.card_game.simulator.table import LaidType, Slot, Table

POLICY = (
    "The GM plays to win: keeps the best Trigger in hand, stacks every other card, and springs "
    "the trap whenever the table allows. With an action, the GM plays a Trigger that could spring "
    "it, or else the card that hinders most, or else takes a card."
)
SPRINGS_WHEN_ALLOWED = True  # rather than take or play
_TRIGGER_FIRST = 100  # more than any other card is worth


def cards_to_stack(table: Table) -> list[Card]:
    """The cards that the GM stacks, bottom first. Those that act go on top."""
    triggers = [card for card in table.gm_hand if card.effect == "trigger"]
    kept = min(triggers, key=lambda card: card.amount) if triggers else None
    stack = [card for card in table.gm_hand if card is not kept]
    return sorted(stack, key=lambda card: card.effect is not None)


def card_to_play(table: Table, actions_left: int) -> Card | None:
    best, most = None, 0
    for card in table.gm_hand:
        if card.effect and table.last_roll in card.after:
            if card.effect == "trigger mod":
                worth = _trigger_mod(table, actions_left)
            else:
                worth = _WORTH[card.effect](table, card)
            if worth > most:
                best, most = card, worth
    return best


def card_to_shed(table: Table) -> Card | None:
    """A card that does nothing, to play from a full hand and make room for a better one."""
    blanks = (card for card in table.gm_hand if not card.effect and table.last_roll in card.after)
    return next(blanks, None)


def easiest(slots: list[Slot]) -> Slot:
    return min(slots, key=lambda slot: slot.dc)


def hardest(slots: list[Slot]) -> Slot:
    return max(slots, key=lambda slot: slot.dc)


def hidden_slots(kind: LaidType | None, is_path: bool) -> list[Slot]:
    return [slot for slot in kind.hidden() if slot.is_path == is_path] if kind else []


def false_path_slots(table: Table) -> list[Slot]:
    """Where False Path may move the current Path: to a Vacant slot, or an unbeaten Path's."""
    slots = table.type.slots if table.type and table.path else []
    return [slot for slot in slots if slot is not table.path and not slot.beaten]


def _trigger(table: Table, card: Card) -> int:
    least = table.springs_on(card)
    if not table.may_trigger or least > table.setup.rules.roll.totals[-1]:
        return 0
    return _TRIGGER_FIRST + round(20 * table.setup.chance_of(least))


def _trigger_mod(table: Table, actions_left: int) -> int:
    if table.trigger_mods(table.gm_played) >= table.most_in_total:
        return 0
    if not any(card.effect == "trigger" for card in table.gm_hand):
        return 1 if table.waiting_trigger() else 0
    return 2 * _TRIGGER_FIRST if table.may_trigger and actions_left > 1 else 1


def _harder_roll(table: Table, card: Card) -> int:
    """How much it would add to the DC of the roll that is coming."""
    if table.path:
        method = table.path.method
    elif table.last_roll == "spot" and (card.method == "search" or card.effect != "dc"):
        method = "search"
    else:
        return 0
    if card.method not in (None, method):
        return 0
    roll, now = (method, table.path, table.player_played), table.gm_played
    return table.hindrance(*roll, [*now, card]) - table.hindrance(*roll, now)


def _requirement(table: Table, card: Card) -> int:
    return 0 if table.meets(card, table.player_played) else card.amount


def _extra_path(table: Table, card: Card) -> int:
    shows_a_path = table.type and any(slot.turned and slot.is_path for slot in table.type.slots)
    return 4 if not shows_a_path and hidden_slots(table.type, is_path=False) else 0


def _false_path(table: Table, card: Card) -> int:
    slots = false_path_slots(table)
    if not slots or not table.path:
        return 0
    return hardest(slots).dc - table.path.dc + 2 * len(table.player_played)


def _change_of_path(table: Table, card: Card) -> int:
    vacants, paths = hidden_slots(table.type, False), hidden_slots(table.type, True)
    return hardest(vacants).dc - easiest(paths).dc if vacants and paths else 0


# Roughly, how many points of DC each card is worth now. One that is worth nothing is kept.
_WORTH: dict[str, Callable[[Table, Card], int]] = {
    "trigger": _trigger,
    "dc": _harder_roll,
    "path defeat": _harder_roll,
    "requires tools": _requirement,
    "requires aid": _requirement,
    "extra path": _extra_path,
    "secret": lambda table, card: 3 if table.path else 0,
    "dead end": lambda table, card: 2 * len(table.player_played) if table.method else 0,
    "false path": _false_path,
    "change of path": _change_of_path,
    "surprise": lambda table, card: 1,
}
