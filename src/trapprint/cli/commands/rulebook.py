from pathlib import Path
from typing import Any

import click

from trapprint.cli import parameters
from trapprint.cli.report import build_and_summarise


@click.command("rulebook")
@parameters.lending_deck_argument
@parameters.output_options()
@click.option("--booklet", is_flag=True, help="Order the pages to be folded and stapled.")
@parameters.print_options(["paper", "theme", "language"])
@parameters.cache_option
@parameters.verbose_option
def command(
    deck: str | None, allow_folders: tuple[str, ...], out: Path, booklet: bool, **options: Any
) -> None:
    """Write DIR/rulebook.pdf, which teaches the card game.

    Its pages are half a sheet: A5, or half of Letter. A DECK gives its house rules, theme and
    language.
    """
    from trapprint.loader.rules_pages import load_rulebook

    lender = parameters.load_all([deck], allow_folders)[0] if deck else None
    build_and_summarise([load_rulebook(lender, booklet)], out, **options)
