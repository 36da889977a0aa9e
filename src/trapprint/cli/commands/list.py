import json
from typing import TYPE_CHECKING

import click

from trapprint.cli import parameters
from trapprint.cli.report import harmless, report, without_markup
from trapprint.model.problems import counted

if TYPE_CHECKING:
    from trapprint.validation.deck import Deck


@click.command("list")
@parameters.decks_argument()
@parameters.json_option
def command(decks: tuple[str, ...], allow_folders: tuple[str, ...], as_json: bool) -> None:
    """Show what is in each DECK, with derived values, such as Paths, filled in."""
    loaded = parameters.load_all(decks, allow_folders)
    report([problem for deck in loaded for problem in deck.problems if problem.severity != "note"])
    # A character that no font has stops a print, but it was read rightly.
    if any(error.code != "missing-glyph" for deck in loaded for error in deck.errors):
        raise SystemExit(1)
    if as_json:
        click.echo(json.dumps([e.as_json() for deck in loaded for e in deck.entries], indent=2))
    else:
        for deck in loaded:
            _show(deck)


def _show(deck: "Deck") -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    cards = sum(piece.copies for piece in deck.pieces if piece.size == "card")
    table = Table("Group", "Name", "Copies", "About", box=box.SIMPLE_HEAD)
    table.title = Text(harmless(f"{deck.title}: {counted(cards, 'card')}"))
    for entry in deck.entries:
        cells = (
            entry.group,
            entry.label,
            str(entry.copies),
            " ".join(without_markup(entry.summary())),
        )
        table.add_row(*(Text(harmless(cell)) for cell in cells))
    for column in table.columns:
        column.overflow = "fold"
    Console().print(table)
