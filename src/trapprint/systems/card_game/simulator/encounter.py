"""The order of play, from the deal to the end."""

from collections.abc import Sequence

from trapprint.systems.card_game.simulator import effects, gm, moves, player
from trapprint.systems.card_game.simulator.piles import Card
from trapprint.systems.card_game.simulator.table import Table
from trapprint.systems.card_game.skill_roll import Outcome
from trapprint.systems.card_game.terms import LOOKS
from trapprint.validation.fields import signed

_TAKE_OR_PLAY = ("take", "play")


def play(table: Table) -> Table:
    deal(table)
    for look in LOOKS:
        if not table.ending:
            play_free_and_roll(table, look)
    while not table.ending:
        take_a_turn(table)
    return table


def deal(table: Table) -> None:
    for _ in range(table.setup.rules.opening_hand(table.setup.difficulty)):
        moves.gm_takes(table)
    moves.player_takes(table)


def take_a_turn(table: Table) -> None:
    """Pick a Method and roll it. A Vacant ends the turn with no roll."""
    if not table.type:
        moves.show_type(table, table.live_types[0])
        moves.gm_takes(table)
    assert table.type
    is_held = table.must_roll or table.surprise("caught fast")
    may_leave = not (is_held or table.surprise("sealed in"))
    if table.rolls >= player.MOST_ROLLS or (may_leave and player.has_had_enough(table)):
        table.ending = "withdrew"
        return
    held_to = table.type.slot_for(table.method) if is_held else None
    slot = held_to or player.slot_to_pick(table, table.type)
    synergy = player.synergy_for(table, slot)
    if slot is not table.path:
        moves.pick(table, slot, keeping_cards=synergy is not None)
    if slot.is_path:
        play_free_and_roll(table, slot.method, synergy)


def play_free_and_roll(
    table: Table, method: str, chosen: Card | None = None, is_reroll: bool = False
) -> None:
    """Before each roll, one card that names it is free to play (ruling R31)."""
    path = table.path
    if card := chosen or player.free_card(table, method):
        _player_plays(table, card, ", free")
    if table.path is path:
        roll(table, method, is_reroll)
    elif table.path:  # the card has changed the Method; it may also have beaten the Path
        roll(table, table.path.method)


def roll(table: Table, method: str, is_reroll: bool = False) -> None:
    """Roll the dice + skill against the DC, and apply the skill-roll table. The GM acts first."""
    path, rules = table.path, table.setup.rules
    modifier = table.bonus(method, table.player_played) + table.next_roll
    if table.surprises:
        modifier += effects.surprise_modifier(table)
    die, dc = table.chance.roll(rules.roll), table.dc(method, path, table.player_played)
    total = die + table.setup.skill + modifier
    row = (rules.outcome_of_a_look if method in LOOKS else rules.outcome)(total - dc)
    if is_reroll and total < dc:  # it has no result of its own (ruling R15)
        row = row.without_effect

    table.rolls += 1
    table.last_roll, table.next_roll, table.must_roll = method, row.plays.next_roll, False
    table.failed = total < dc
    table.may_trigger = table.failed and not is_reroll
    _use_up_clarity(table, method)
    if table.story is not None:
        _tell_roll(table, die, modifier, dc, row)
    if table.surprises and not table.failed:
        moves.use_surprise(table, "caught fast")

    gm_has_played = _gm_turn(table, row)
    if method == "search" and not table.ending:
        _look_for_bypass(table, total)
    _player_turn(table, row, gm_has_played)

    is_same_roll = not table.ending and table.path is path
    if row.plays.may_reroll and not is_reroll and is_same_roll and player.rerolls(table, method):
        _pay_for_reroll(table, row.plays.reroll_costs)
        if not table.ending and table.path is path:
            play_free_and_roll(table, method, is_reroll=True)


def _gm_turn(table: Table, row: Outcome) -> bool:
    if row.plays.may_spring and gm.SPRINGS_WHEN_ALLOWED:
        moves.spring(table)
        return False
    if table.may_trigger and (trigger := table.waiting_trigger()):
        moves.roll_trigger(table, trigger)
    return gm_acts(table, row.plays.gm_may, row.plays.gm_actions)


def _player_turn(table: Table, row: Outcome, gm_has_played: bool) -> None:
    if row.plays.defeats_trap:
        table.ending = "defeated"
    player_acts(table, row.plays.player_may, row.plays.player_actions)
    if gm_has_played:
        player_acts(table, _TAKE_OR_PLAY, row.plays.player_answers)
    if table.surprises and not table.ending:
        effects.count_down(table)
    while table.exposes_owed and not table.ending:
        table.exposes_owed -= 1
        expose(table, earned_with=None)


def gm_acts(table: Table, allowed: Sequence[str], actions: int) -> bool:
    """Returns whether a card was played."""
    has_played = False
    for actions_left in range(actions, 0, -1):
        if table.ending:
            break
        card = gm.card_to_play(table, actions_left)
        if not card and "take" in allowed:
            if len(table.gm_hand) < table.most_in_hand:
                moves.gm_takes(table)
                continue
            card = gm.card_to_shed(table)
        if not card:
            break
        has_played = True
        table.gm_hand.remove(card)
        table.tell("The GM plays {}.", card)
        effects.gm_card_acts(table, card)
    return has_played


def player_acts(table: Table, allowed: Sequence[str], actions: int) -> None:
    for _ in range(actions):
        choice = None if table.ending else player.action(table, allowed)
        if isinstance(choice, Card):
            _player_plays(table, choice)
        elif choice == "expose":
            expose(table, earned_with=table.last_roll)
        elif choice == "take":
            moves.player_takes(table)


def expose(table: Table, earned_with: str | None) -> None:
    """Turn the top card of the current stack, or else a Type, or else a slot."""
    path = table.path
    if path and path.stack:
        card = path.stack.pop()
        table.tell("The player exposes {}, which leaves {} in the stack.", card, len(path.stack))
        effects.gm_card_acts(table, card, from_stack=True)
    elif path and path.method == earned_with:
        table.tell("The stack is empty, and the player exposes once more.")
        moves.beat_path(table, path)
    elif not table.type:
        table.tell("The player exposes a Type.")
        moves.show_type(table, table.chance.one_of(table.live_types))
    elif table.type.hidden():
        table.tell("The player exposes a slot.")
        moves.turn_slot(table, player.hidden_slot_to_try(table, table.type))


def _player_plays(table: Table, card: Card, how: str = "") -> None:
    table.player_hand.remove(card)
    table.tell("The player plays {}{}.", card, how)
    effects.player_card_acts(table, card)


def _use_up_clarity(table: Table, method: str) -> None:
    for card in [card for card in table.player_played if card.effect == "clarity"]:
        if method in card.helps:
            table.player_played.remove(card)
            table.player_pile.discards.append(card)


def _look_for_bypass(table: Table, total: int) -> None:
    setup = table.setup
    if setup.bypass is None or total < setup.bypass:
        return
    table.tell("That total reaches the Bypass of {}.", setup.bypass)
    if setup.bypass_guard:
        table.tell("{} guards it, so the player leaves it alone.", setup.bypass_guard)
    else:
        table.ending = "bypassed"


def _pay_for_reroll(table: Table, gm_actions: int) -> None:
    table.tell("The player chooses to reroll.")
    gm_acts(table, _TAKE_OR_PLAY, gm_actions)
    if not table.ending and table.surprise("running commentary"):
        moves.gm_takes(table)


def _tell_roll(table: Table, die: int, modifier: int, dc: int, row: Outcome) -> None:
    total = die + table.setup.skill + modifier
    sums = f"{table.setup.rules.roll} {die}, skill {signed(table.setup.skill)}"
    if modifier:
        sums += f", modifiers {signed(modifier)}"
    table.tell("")
    headline = "Roll {}, {}: {} against DC {} ({})"
    table.tell(headline, table.rolls, table.setup.rules.names[table.last_roll], total, dc, sums)
    gm_words, player_words = (words.replace("*", "") for words in (row.gm, row.player))
    table.tell("[{} by {}] GM: {}. Player: {}.", row.result, row.by, gm_words, player_words)
