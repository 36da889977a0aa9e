import os
from pathlib import Path

import click

from trapprint import bundled
from trapprint.cli import parameters
from trapprint.cli.schema_command import may_replace, schema_file
from trapprint.cli.starter_spreadsheet import starter_spreadsheet
from trapprint.output import in_the_way, write_together
from trapprint.problems import DeckError

SCHEMA_NAME = "trapprint.schema.json"


@click.command("new", short_help="Write a deck file or a spreadsheet to start from.")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path), default="my-traps.yaml")
@parameters.system_option
@parameters.force_option
def command(file: Path, system: str, force: bool) -> None:
    """Write FILE, a small deck with every field explained. FILE defaults to my-traps.yaml.

    If FILE ends in .xlsx, .csv or .tsv, it is a spreadsheet. Beside a YAML deck goes
    trapprint.schema.json, with which an editor can complete and check it.
    """
    if file.suffix.lower() in (".xls", ".ods", ".numbers"):  # their programs all open this
        file = file.with_suffix(".xlsx")
    suffix = file.suffix.lower()
    path = file if suffix in (".yaml", ".yml", ".csv", ".tsv", ".xlsx") else Path(f"{file}.yaml")
    if os.path.lexists(path) and not force:
        raise DeckError([in_the_way(path)])
    if path.suffix.lower() in (".yaml", ".yml"):
        files = {path: (bundled.DECKS / "new" / f"{system}.yaml").read_bytes()}
        if may_replace(schema := path.with_name(SCHEMA_NAME)):
            files[path] = (
                f"# yaml-language-server: $schema=./{SCHEMA_NAME}\n".encode() + files[path]
            )
            files[schema] = schema_file()
    else:
        rows = (bundled.DECKS / "new" / f"{system}.csv").read_text(encoding="utf-8")
        files = {path: starter_spreadsheet(rows, suffix)}
    write_together(files)
    quoted = f'"{path}"' if " " in str(path) else path
    click.echo(f"Wrote {path}. Edit it, then run: trapprint build {quoted}")
