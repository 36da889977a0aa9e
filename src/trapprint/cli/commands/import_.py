import os
from pathlib import Path

import click

from trapprint.cli import parameters
from trapprint.cli.deck_files import build_command_for, refuse_to_replace, with_yaml_suffix
from trapprint.cli.report import harmless, report
from trapprint.files.writing import write_together
from trapprint.model.problems import DeckError, Place, Problem


@click.command("import", short_help="Turn published stat blocks or a spreadsheet into a deck file.")
@click.argument(
    "file", type=click.Path(path_type=Path, readable=False), callback=parameters.one_file
)
@parameters.out_file_option("The deck file to write.", "--output")
@click.option(
    "--as",
    "system",
    type=click.Choice(["stat-block", "card-game"], case_sensitive=False),
    default="stat-block",
    show_default=True,
    help="card-game converts 3.5 and Pathfinder traps, with each guess as a comment.",
)
@click.option("--force", is_flag=True, help="Replace the file that -o names, if there is one.")
def command(file: Path, out: Path | None, system: str, force: bool) -> None:
    """Turn the traps in FILE into a deck file.

    FILE is text or Markdown with d20 3.5, Pathfinder 1e or D&D 5e stat blocks in it, from a
    single trap to a whole chapter, or a CSV, TSV or XLSX spreadsheet.
    """
    from trapprint.files.text import read_text
    from trapprint.formats.spreadsheet import SPREADSHEET_SUFFIXES
    from trapprint.importers import import_rows, import_text
    from trapprint.loader.column_errors import gathered
    from trapprint.loader.documents import read_contents

    name, convert = str(file), system == "card-game"
    problems: list[Problem] = []
    if file.suffix.lower() in SPREADSHEET_SUFFIXES:
        read = read_contents(file, name, problems)
        imported = import_rows(read.documents, name, gathered(problems, read.columns), convert)
    else:
        text = read_text(file, name, problems)
        report(problems)
        imported = import_text(text, name, convert)
    report(imported.problems)
    content = imported.yaml.encode()
    if out is None:
        click.echo(content, nl=False)  # as bytes, so it is UTF-8 whatever the console uses
        click.echo(f"Imported {imported.holds}.", err=True)
        return
    path = with_yaml_suffix(out)
    if os.path.exists(path) and path.samefile(file):  # noqa: PTH110 (Path.exists can raise)
        message = "this is the file being imported"
        raise DeckError([Place(str(path)).error("file-exists", message, "give -o another name")])
    refuse_to_replace(path, force)
    write_together({path: content})
    next_step = f"Read it over, then run: {build_command_for(path)}"
    click.echo(harmless(f"Wrote {path}: {imported.holds}. {next_step}"), err=True)
