from pathlib import Path
from typing import Any

import click

from trapprint.cli import parameters
from trapprint.cli.report import progress_bar, summarise


@click.command("book", short_help="Write a deck as a book, to read, give away or sell.")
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

    \b
    Examples:
      trapprint book traps
      trapprint book traps --paper 6x9in
      trapprint book traps --booklet --paper letter
    """
    from trapprint.builder.binding import build_books

    loaded = parameters.load_all(decks, allow_folders, "book")
    with progress_bar() as progress:
        result = build_books(loaded, out, progress=progress, **options)
    summarise(result, verbose)
