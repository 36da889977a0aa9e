from pathlib import Path
from typing import Any

import click

from trapprint.cli import parameters
from trapprint.cli.report import build_and_summarise


@click.command("reference", short_help="Write the GM's and the player's reference sheets.")
@parameters.output_options()
@parameters.system_option
@parameters.cache_option
@parameters.verbose_option
@parameters.print_options(parameters.PAGE_OPTIONS)
def command(out: Path, system: str, **options: Any) -> None:
    """Write DIR/reference.pdf: a system's rules at a glance.

    For the card game, pages 1 and 2 are the two sides of the GM's sheet. Then come the
    skill-roll table, the player's sheet and the three pieces of the play mat.
    """
    from trapprint.loader.loading import load_reference

    build_and_summarise([load_reference(system)], out, **options)
