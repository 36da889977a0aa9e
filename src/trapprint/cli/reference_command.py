from pathlib import Path
from typing import Any

import click

from trapprint.cli import parameters
from trapprint.cli.report import progress_bar, summarise


@click.command("reference", short_help="Write the GM's and the player's reference sheets.")
@parameters.output_options()
@parameters.system_option
@parameters.print_options(parameters.PAGE_OPTIONS)
def command(out: Path, system: str, **options: Any) -> None:
    """Write DIR/reference.pdf: the GM's sheet, the skill-roll table and the player's sheet.

    Pages 1 and 2 are the two sides of the GM's sheet.
    """
    from trapprint.builder import build
    from trapprint.loader import load_reference

    with progress_bar() as progress:
        result = build(load_reference(system), out, progress=progress, **options)
    summarise(result)
