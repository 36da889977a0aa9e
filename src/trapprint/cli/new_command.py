import os
from pathlib import Path

import click

from trapprint import bundled
from trapprint.cli import parameters
from trapprint.output import in_the_way, write_together
from trapprint.problems import DeckError


@click.command("new", short_help="Write a deck file to start from.")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path), default="my-traps.yaml")
@parameters.system_option
@parameters.force_option
def command(file: Path, system: str, force: bool) -> None:
    """Write FILE, a small deck with every field explained. FILE defaults to my-traps.yaml."""
    path = file if file.suffix else Path(f"{file}.yaml")
    if os.path.lexists(path) and not force:
        raise DeckError([in_the_way(path)])
    write_together({path: (bundled.DECKS / "new" / f"{system}.yaml").read_bytes()})
    quoted = f'"{path}"' if " " in str(path) else path
    click.echo(f"Wrote {path}. Edit it in any text editor, then run: trapprint build {quoted}")
