from pathlib import Path
from typing import Any

import click

from trapprint.cli import parameters
from trapprint.cli.report import build_and_summarise


@click.command("kit", short_help="Write each card-game trap's own filled-in cards.")
@parameters.decks_argument()
@parameters.output_options()
@parameters.print_options()
@parameters.only_option
@parameters.cache_option
@parameters.verbose_option
def command(
    decks: tuple[str, ...], allow_folders: tuple[str, ...], out: Path, **options: Any
) -> None:
    """Write DIR/<deck>-kit.pdf: all that is needed to lay each trap on the table.

    A kit has the Concealment card, each Type with its five Paths or Vacants, the GM's stat card,
    and a card for the player. With one Type, that is nine cards: one sheet.

    \b
    Example:
      trapprint kit traps --only "Spear and Blade"
    """
    build_and_summarise(parameters.load_all(decks, allow_folders, "kit"), out, **options)
