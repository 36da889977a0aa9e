from pathlib import Path

import click

from trapprint.cli import parameters
from trapprint.cli.commands.schema import may_replace, schema_file
from trapprint.cli.deck_files import build_command_for, refuse_to_replace
from trapprint.cli.starter_spreadsheet import starter_spreadsheet
from trapprint.files import bundled
from trapprint.files.writing import write_together

SCHEMA_NAME = "trapprint.schema.json"


@click.command("new")
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path), default="my-traps.yaml")
@parameters.system_option
@parameters.force_option
def command(file: Path, system: str, force: bool) -> None:
    """Write FILE, a small deck with every field explained. FILE defaults to my-traps.yaml.

    If FILE ends in .xlsx, .csv or .tsv, it is a spreadsheet. Beside a YAML deck goes
    trapprint.schema.json, with which an editor can complete and check it.
    """
    from trapprint.formats.suffixes import UNREAD_SUFFIXES

    if file.suffix.lower() in UNREAD_SUFFIXES:  # their programs all open an .xlsx
        file = file.with_suffix(".xlsx")
    suffix = file.suffix.lower()
    if suffix in (".csv", ".tsv", ".xlsx"):
        rows = (bundled.DECKS / "new" / f"{system}.csv").read_text(encoding="utf-8")
        files = {file: starter_spreadsheet(rows, suffix)}
    else:
        file = file if suffix in (".yaml", ".yml") else Path(f"{file}.yaml")
        files = _deck_and_schema(file, system)
    refuse_to_replace(file, force)
    write_together(files)
    click.echo(f"Wrote {file}. Edit it, then run: {build_command_for(file)}")


def _deck_and_schema(path: Path, system: str) -> dict[Path, bytes]:
    deck = (bundled.DECKS / "new" / f"{system}.yaml").read_bytes()
    schema = path.with_name(SCHEMA_NAME)
    if not may_replace(schema):
        return {path: deck}
    link = f"# yaml-language-server: $schema=./{SCHEMA_NAME}\n"
    return {path: link.encode() + deck, schema: schema_file()}
