from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from trapprint.cli import parameters
from trapprint.cli.report import build_and_summarise


@click.command("reference")
@parameters.lending_deck_argument
@parameters.output_options()
@parameters.system_option
@parameters.cache_option
@parameters.verbose_option
@parameters.print_options(parameters.PAGE_OPTIONS)
def command(
    deck: str | None,
    allow_folders: tuple[str, ...],
    out: Path,
    system: str,
    **options: Any,
) -> None:
    """Write DIR/reference.pdf: a system's rules at a glance.

    For the card game, pages 1 and 2 are the two sides of the GM's sheet. Then come the skill-roll
    table, the player's sheet, the Mods and skills, and four play mats. A DECK gives its system,
    house rules, theme and language.
    """
    from trapprint.loader.rules_pages import load_reference

    lender = parameters.load_all([deck], allow_folders)[0] if deck else None
    is_named = click.get_current_context().get_parameter_source("system") != ParameterSource.DEFAULT
    build_and_summarise([load_reference(system if is_named else None, lender)], out, **options)
