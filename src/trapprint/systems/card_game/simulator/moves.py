"""The moves that the rules and the cards are made of."""

from trapprint.model.problems import counted
from trapprint.systems.card_game.simulator import gm
from trapprint.systems.card_game.simulator.piles import Card
from trapprint.systems.card_game.simulator.table import LaidType, Slot, Table


def gm_takes(table: Table) -> None:
    if len(table.gm_hand) >= table.most_in_hand:
        table.tell("The GM’s hand is full.")
    elif card := table.draw(table.gm_pile):
        table.gm_hand.append(card)
        table.named_method.pop(card, None)  # it may have been played before a reshuffle
        table.tell("The GM takes {}.", card)


def player_takes(table: Table) -> None:
    if card := table.draw(table.player_pile):
        table.player_hand.append(card)
        table.tell("The player takes {}.", card)


def discard_played(table: Table) -> None:
    if table.player_played:
        table.tell("The player’s played cards are discarded.")
        table.player_pile.discards += table.player_played
        table.player_played = []


def use_surprise(table: Table, effect: str) -> Card | None:
    """Discard the Surprise with this effect, if one is in play."""
    if card := table.surprise(effect):
        table.surprises.remove(card)
        table.surprise_pile.discards.append(card)
    return card


def show_type(table: Table, kind: LaidType) -> None:
    table.type = kind
    table.tell("The Type is turned: {0.name}, with Trigger rating {0.rating}.", kind)


def turn_slot(table: Table, slot: Slot) -> None:
    slot.turned = True
    if not slot.is_path:
        table.tell("The {0.name} slot is Vacant, and leaves play.", slot)
        table.gm_pile.discards += slot.stack
        slot.stack = []
        check_type(table)
        return
    table.tell("The {0.name} slot is a Path, of DC {0.dc}.", slot)
    if stacked := gm.cards_to_stack(table):
        table.gm_hand = [card for card in table.gm_hand if card not in stacked]
        slot.stack += stacked
        table.tell("The GM stacks {} face down under it.", counted(len(stacked), "card"))


def take_up(table: Table, path: Slot, keeping_cards: bool = False) -> None:
    """Changing Method discards the played cards. Those from Spot and Search stay for the first."""
    if table.method not in (None, path.method) and not keeping_cards:
        discard_played(table)
    table.method, table.path = path.method, path


def pick(table: Table, slot: Slot, keeping_cards: bool = False) -> None:
    """If the slot is face down it is turned now; if that is Vacant, the GM draws one."""
    if table.story is not None:
        method = table.setup.rules.names[slot.method]
        table.tell("The player picks {}, for the {} slot.", method, slot.name)
    if not slot.turned:
        turn_slot(table, slot)
    if slot.is_path:
        take_up(table, slot, keeping_cards)
    elif not table.ending:
        gm_takes(table)


def beat_path(table: Table, path: Slot) -> None:
    table.tell("The {0.name} Path is beaten.", path)
    path.beaten, table.path, table.must_roll = True, None, False
    if path.beats_another and table.type and (others := table.type.open_paths()):
        other = max(others, key=lambda slot: (len(slot.stack), slot.dc))
        table.tell("So is the {0.name} Path.", other)
        table.gm_pile.discards += other.stack
        other.beaten, other.stack = True, []
    check_type(table)


def check_type(table: Table) -> None:
    if table.type and _is_defeated(table, table.type):
        table.tell("{0.name} is defeated.", table.type)
        _end_type(table, table.type)


def _is_defeated(table: Table, kind: LaidType) -> bool:
    if table.setup.full_game:
        return not kind.hidden() and not kind.open_paths()
    beaten = sum([slot.beaten for slot in kind.slots])
    if not beaten:
        return False
    extra = sum([card.effect == "extra path" for card in table.gm_played])
    return beaten >= min(1 + extra, sum([slot.is_path for slot in kind.slots]))


def roll_trigger(table: Table, trigger: Card) -> None:
    """Roll a Trigger, at most once for each failure, and discard it with all Trigger Mods."""
    dice = table.setup.rules.roll
    least, die = table.springs_on(trigger), table.chance.roll(dice)
    table.tell("{} springs the trap on {} or more. The {} shows {}.", trigger, least, dice, die)
    table.may_trigger = False
    for played, pile in (table.gm_played, table.gm_pile), (table.player_played, table.player_pile):
        for card in [card for card in played if card is trigger or card.effect == "trigger mod"]:
            played.remove(card)
            pile.discards.append(card)
    if die >= least:
        spring(table)


def spring(table: Table) -> None:
    """Show and resolve the current Type, or the first (ruling R13)."""
    kind = table.type or table.live_types[0]
    if not table.type:
        show_type(table, kind)
    table.springs += 1
    table.may_trigger = False
    table.tell("The trap springs: {0.name}!", kind)
    if use_surprise(table, "misfire"):
        table.exposes_owed += 1
    if shared := use_surprise(table, "shared spring"):
        second = next((other for other in table.live_types if other is not kind), kind)
        table.springs += 1
        table.tell("{0}: {1.name} strikes as well.", shared, second)
        if second is not kind:
            _use_an_attack(table, second)
    _use_an_attack(table, kind)


def _use_an_attack(table: Table, kind: LaidType) -> None:
    kind.springs += 1
    if kind.attacks is None:
        return
    if kind.springs < kind.attacks:
        table.tell("It has {} left.", counted(kind.attacks - kind.springs, "charge"))
    elif rewound := use_surprise(table, "rewound"):
        kind.springs = 0
        table.tell("{0}: {1.name} re-arms.", rewound, kind)
    else:
        table.tell("{0.name} is spent.", kind)
        table.spent_types += 1
        _end_type(table, kind)


def _end_type(table: Table, kind: LaidType) -> None:
    """The GM's cards stay until the Type ends (ruling R16). Then the next Type is turned."""
    table.live_types.remove(kind)
    for slot in kind.slots:
        table.gm_pile.discards += slot.stack
        slot.stack = []
    if kind is not table.type:
        return
    table.gm_pile.discards += table.gm_played
    table.gm_played = []
    use_surprise(table, "countdown")
    table.type, table.path, table.must_roll = None, None, False
    if not table.live_types:
        table.ending = "spent" if table.spent_types else "defeated"
    elif table.method:
        show_type(table, table.live_types[0])
