"""What each card does. A card that cannot apply is discarded (ruling R9)."""

from collections.abc import Callable, Mapping

from trapprint.systems.card_game.simulator import gm, moves, player
from trapprint.systems.card_game.simulator.piles import Card
from trapprint.systems.card_game.simulator.table import Table

_FLOOD_ROLLS, _SYNERGY_BONUS = 3, 2  # as Rising Water and Synergy print them


def gm_card_acts(table: Table, card: Card, from_stack: bool = False) -> None:
    if card.effect == "trigger":
        table.used.add(card)
        table.gm_played.append(card)
        if from_stack:
            table.tell("It waits face up for the next failure.")
        else:
            moves.roll_trigger(table, card)
    elif card.effect in _GM_AT_ONCE:
        stays = _applies(table, card, _GM_AT_ONCE) and card.effect == "extra path"
        (table.gm_played if stays else table.gm_pile.discards).append(card)
    else:
        stays = bool(card.effect) or card.stays
        _put_in_play(table, card, table.gm_played if stays else table.gm_pile.discards)


def player_card_acts(table: Table, card: Card) -> None:
    if card.effect in _PLAYER_AT_ONCE:
        _applies(table, card, _PLAYER_AT_ONCE)
        table.player_pile.discards.append(card)
    else:
        _put_in_play(table, card, table.player_played)


def _applies(table: Table, card: Card, acts: Mapping[str | None, Callable[[Table], bool]]) -> bool:
    if has_applied := acts[card.effect](table):
        table.used.add(card)
    else:
        table.tell("It can’t apply, and is discarded.")
    return has_applied


def _put_in_play(table: Table, card: Card, place: list[Card]) -> None:
    """Table.dc, Table.bonus and Table.springs_on count it from here on."""
    place.append(card)
    table.used.add(card)
    if card.effect == "dc" and not card.method:
        table.named_method[card] = table.method or "search"
    elif not card.effect:
        table.tell("It is not modelled, so it does nothing here.")


def surprise_modifier(table: Table) -> int:
    """What Surprises add to the roll that is about to be made."""
    total = 0
    while once := moves.use_surprise(table, "next roll"):
        total += once.amount
    flood = table.surprise("rising water")
    if flood and table.rolls - table.drawn_at[flood] >= _FLOOD_ROLLS:
        total += flood.amount
    return total


def count_down(table: Table) -> None:
    card = table.surprise("countdown")
    if card and table.rolls - table.drawn_at[card] >= card.amount:
        moves.use_surprise(table, "countdown")
        table.tell("{} runs out.", card)
        moves.spring(table)


def _extra_path(table: Table) -> bool:
    vacants = gm.hidden_slots(table.type, is_path=False)
    if not table.type or not vacants or any(s.turned and s.is_path for s in table.type.slots):
        return False
    gm.hardest(vacants).is_path = True
    table.tell("A hidden Vacant becomes a Path, and one more Path must be beaten.")
    return True


def _secret(table: Table) -> bool:
    slots = table.type.slots if table.type else []
    path = table.path or next((slot for slot in slots if slot.is_path and not slot.beaten), None)
    if not path or not (card := table.draw(table.gm_pile)):
        return False
    path.stack.insert(0, card)
    table.tell("A card goes unseen to the bottom of the {0.name} stack.", path)
    return True


def _dead_end(table: Table) -> bool:
    had_cards = bool(table.player_played)
    moves.discard_played(table)
    return had_cards


def _false_path(table: Table) -> bool:
    slots = gm.false_path_slots(table)
    if not table.path or not slots:
        return False
    old, new = table.path, gm.hardest(slots)
    old.stack, new.stack = new.stack, old.stack
    old.is_path, new.is_path = new.is_path, True
    old.turned, new.turned = new.turned, True
    table.tell("The Path becomes {0.name}, of DC {0.dc}, and must be rolled next.", new)
    moves.take_up(table, new)
    table.must_roll = True
    return True


def _change_of_path(table: Table) -> bool:
    vacants, paths = gm.hidden_slots(table.type, False), gm.hidden_slots(table.type, True)
    if not vacants or not paths:
        return False
    gm.hardest(vacants).is_path, gm.easiest(paths).is_path = True, False
    table.tell("A hidden Vacant becomes a Path, and a hidden Path becomes Vacant.")
    return True


def _surprise(table: Table) -> bool:
    if card := table.draw(table.surprise_pile):
        table.tell("The Surprise is {}.", card)
        surprise_acts(table, card)
    return card is not None


def surprise_acts(table: Table, card: Card) -> None:
    table.drawn_at[card] = table.rolls
    table.used.add(card)
    if card.effect in _SURPRISE_AT_ONCE:
        _SURPRISE_AT_ONCE[card.effect](table)
        table.surprise_pile.discards.append(card)
    else:
        _put_in_play(table, card, table.surprises if card.effect else table.surprise_pile.discards)


def _sleight_of_hand(table: Table) -> None:
    if cards := table.player_played or table.player_hand:
        card = min(cards, key=lambda card: card.amount)
        cards.remove(card)
        table.player_pile.discards.append(card)
        table.tell("The player discards {}.", card)


def _last_victim(table: Table) -> None:
    if table.type and (hidden := table.type.hidden()):
        moves.turn_slot(table, table.chance.one_of(hidden))


def _synergy(table: Table) -> bool:
    path = player.better_path(table)
    if path and not (table.must_roll or table.surprise("caught fast")):
        moves.pick(table, path, keeping_cards=True)
    table.next_roll += _SYNERGY_BONUS
    return True


def _creativity(table: Table) -> bool:
    vacants = [slot for slot in table.type.slots if not slot.is_path] if table.type else []
    if not vacants:
        return False
    slot = table.chance.one_of([slot for slot in vacants if slot.turned] or vacants)
    slot.is_path = slot.turned = slot.beats_another = True
    table.tell("The {0.name} slot becomes a Path, of DC {0.dc}, with no stack.", slot)
    return True


def _defeat(table: Table) -> bool:
    if not table.path or table.path.stack:
        return False
    moves.beat_path(table, table.path)
    return True


def _lucky_break(table: Table) -> bool:
    card, _ = player.worst_gm_card(table)
    if card:
        table.gm_played.remove(card)
        table.gm_pile.discards.append(card)
        table.tell("{} is discarded.", card)
        moves.check_type(table)
    return card is not None


def _rethink(table: Table) -> bool:
    thrown = player.cards_of_no_use(table)
    table.player_hand = [card for card in table.player_hand if card not in thrown]
    table.player_pile.discards += thrown
    for _ in range(len(thrown) + 1):
        moves.player_takes(table)
    return True


# Each says whether it could apply. Cards with any other effect stay in play, and are counted there.
_GM_AT_ONCE: dict[str | None, Callable[[Table], bool]] = {
    "extra path": _extra_path,
    "secret": _secret,
    "dead end": _dead_end,
    "false path": _false_path,
    "change of path": _change_of_path,
    "surprise": _surprise,
}
_PLAYER_AT_ONCE: dict[str | None, Callable[[Table], bool]] = {
    "synergy": _synergy,
    "creativity": _creativity,
    "defeat": _defeat,
    "lucky break": _lucky_break,
    "rethink": _rethink,
}
_SURPRISE_AT_ONCE: dict[str | None, Callable[[Table], None]] = {
    "take option": moves.player_takes,
    "sleight of hand": _sleight_of_hand,
    "last victim": _last_victim,
}
