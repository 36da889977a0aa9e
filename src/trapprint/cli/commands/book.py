from pathlib import Path
from typing import Any

import click

from trapprint.cli import parameters
from trapprint.cli.report import progress_bar, summarise


@click.command("book")
@parameters.decks_argument()
@parameters.output_options()
@click.option("--booklet", is_flag=True, help="Order the pages to be folded and stapled.")
@parameters.print_options(["paper", "card", "theme", "language"])
@parameters.only_option
@parameters.cache_option
@parameters.verbose_option
def command(
    decks: tuple[str, ...],
    allow_folders: tuple[str, ...],
    out: Path,
    verbose: bool,
    **options: Any,
) -> None:
    """Write DIR/<deck>-book.pdf: a cover, contents, every trap and table, an index and credits.

    The deck's `author`, `licence`, `cover`, `blurb` and `introduction` go into it.
    """
    from trapprint.builder.binding import build_books

    loaded = parameters.load_all(decks, allow_folders, "book")
    with progress_bar() as progress:
        result = build_books(loaded, out, progress=progress, **options)
    summarise(result, verbose)
