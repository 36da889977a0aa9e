from pathlib import Path
from typing import Any

import click

from trapprint.cli import parameters
from trapprint.cli.report import build_and_summarise


@click.command("build")
@parameters.decks_argument(required=False)
@parameters.output_options()
@parameters.print_options()
@parameters.only_option
@click.option(
    "--changed", is_flag=True, help="Just what differs from the last build, as <deck>-changed.pdf."
)
@parameters.cache_option
@parameters.verbose_option
def command(
    decks: tuple[str, ...], allow_folders: tuple[str, ...], out: Path, **options: Any
) -> None:
    """Check each DECK, then write its cards to DIR/<deck>.pdf.

    A DECK is a file, a folder of deck files, or a bundled deck's name: starter, complete, traps,
    2d10 or d12. With none, it builds starter, traps, the reference sheets and the rulebook. Roll
    tables go to DIR/<deck>-sheets.pdf. If there is an error, nothing is written.
    """
    from trapprint.loader.rules_pages import load_reference, load_rulebook

    loaded = parameters.load_all(decks or parameters.DEFAULT_DECKS, allow_folders)
    if not decks:
        loaded += [load_reference(), load_rulebook()]
    build_and_summarise(loaded, out, **options)
