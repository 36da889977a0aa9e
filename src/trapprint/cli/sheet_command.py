from pathlib import Path
from typing import Any

import click

from trapprint.cli import parameters
from trapprint.cli.report import build_and_summarise


@click.command("sheet", short_help="Write a page for each trap, with its odds.")
@parameters.decks_argument()
@parameters.output_options()
@parameters.print_options(parameters.PAGE_OPTIONS)
@parameters.only_option
@parameters.verbose_option
def command(
    decks: tuple[str, ...], allow_folders: tuple[str, ...], out: Path, **options: Any
) -> None:
    """Write DIR/<deck>-traps.pdf: a page for each trap, for a binder or for publishing.

    A page has the stat block, the text, tracks to tick, and the exact chance to pass each roll.
    """
    build_and_summarise(parameters.load_all(decks, allow_folders, "sheet"), out, **options)
