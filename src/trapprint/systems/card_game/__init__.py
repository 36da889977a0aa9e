"""The trap card game: a d20, five Paths, and a GM who fights back with cards."""

from collections.abc import Callable, Iterable
from typing import Any

from trapprint.model.located import Node
from trapprint.model.piece import Piece
from trapprint.systems.card_game import card_faces, cards, checks, reference, rows
from trapprint.systems.card_game.kit import kit
from trapprint.systems.card_game.outline import outline
from trapprint.systems.card_game.rules import Rules
from trapprint.systems.card_game.trap import Trap
from trapprint.systems.card_game.trap_page import trap_page
from trapprint.systems.common.cards import CARDS
from trapprint.systems.common.trap_section import trap_section
from trapprint.systems.contract import Entries, Section, System
from trapprint.systems.tables.section import TABLES
from trapprint.validation.base import Reading


def _cards(
    key: str, model: type[cards.GameCard], pieces: Callable[[Any, Entries], Iterable[Piece]]
) -> Section[Any]:
    return Section(key, model, pieces, checks.check_game_card, checks.CARD_CODES)


def _with_house_rules(node: Node, reading: Reading) -> Rules:
    from trapprint.systems.card_game.house_rules import with_house_rules  # few decks have any

    return with_house_rules(node, reading)


TRAPS = trap_section(
    Trap,
    outline,
    trap_page,
    checks.check_trap,
    checks.TRAP_CODES,
    forms={"kit": kit},
    identifying_columns=("difficulty", "conceal"),
    columns=rows.COLUMNS,
    from_rows=rows.traps_from_rows,
)

CARD_GAME = System(
    name="card-game",
    sections=(
        _cards("paths", cards.PathCard, card_faces.path_pieces),
        _cards("methods", cards.MethodCard, card_faces.method_pieces),
        _cards("types", cards.TypeCard, card_faces.type_pieces),
        _cards("features", cards.FeatureCard, card_faces.hand_pieces),
        _cards("mods", cards.ModCard, card_faces.hand_pieces),
        _cards("options", cards.OptionCard, card_faces.hand_pieces),
        _cards("surprises", cards.SurpriseCard, card_faces.surprise_pieces),
        TRAPS,
        TABLES,
        Section("reference_cards", reference.ReferenceCard, reference.reference_cards),
        CARDS,
    ),
    rules=Rules,
    reference=reference.reference_pages,
    house_rules=_with_house_rules,
)
