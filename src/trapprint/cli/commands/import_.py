import os
import sys
from pathlib import Path

import click

from trapprint.cli import parameters
from trapprint.cli.deck_files import build_command_for, refuse_to_replace, with_yaml_suffix
from trapprint.cli.report import harmless, report
from trapprint.cli.windows_shell import matching_files
from trapprint.files.writing import write_together
from trapprint.importers.choices import CHOICES, choice_called
from trapprint.model.problems import DeckError, Invalid, Place


def _choice(context: click.Context, option: click.Parameter, typed: str | None) -> str | None:
    try:
        return typed and choice_called(typed)
    except Invalid as fault:
        raise click.BadParameter(str(fault)) from None


@click.command("import")
@click.argument("first", metavar="SOURCE")
@click.argument("others", nargs=-1, metavar="[SOURCE]...")
@parameters.out_file_option("The deck file to write.", "--output")
@click.option(
    "--as",
    "system",
    type=click.Choice(["stat-block", "card-game"], case_sensitive=False),
    default="stat-block",
    show_default=True,
    help="card-game converts traps that have a CR, with each guess as a comment.",
)
@click.option(
    "--from",
    "only",
    metavar="FORMAT",
    callback=_choice,
    help=f"The format or game to read it as, if it is taken for another: {', '.join(CHOICES)}.",
)
@click.option("--force", is_flag=True, help="Replace the file that -o names, if there is one.")
def command(
    first: str,
    others: tuple[str, ...],
    out: Path | None,
    system: str,
    only: str | None,
    force: bool,
) -> None:
    """Turn the traps in each SOURCE into one deck file.

    A SOURCE is a file, a folder with its subfolders, or - for standard input. It may be text,
    Markdown, a web page, a PDF, a Word file, a spreadsheet, or the JSON of Foundry, 5etools,
    donjon or rpg-cards.
    """
    from trapprint.api.importing import MOST_BYTES, Upload, import_sources

    sources, path = matching_files([first, *others]), out and with_yaml_suffix(out)
    if path:
        _refuse_a_source(path, sources)
        refuse_to_replace(path, force)
    imported = import_sources(
        [
            Upload("pasted", sys.stdin.buffer.read(MOST_BYTES)) if source == "-" else source
            for source in dict.fromkeys(sources)
        ],
        only=only,
        convert=system == "card-game",
    )
    report(imported.problems)
    for summary in imported.summaries:
        click.echo(harmless(str(summary)), err=True)
    content = imported.yaml.encode()
    if path is None:
        click.echo(content, nl=False)  # as bytes, so it is UTF-8 whatever the console uses
        click.echo(f"Imported {imported.holds}.", err=True)
        return
    write_together({path: content})
    next_step = f"Read it over, then run: {build_command_for(path)}"
    click.echo(harmless(f"Wrote {path}: {imported.holds}. {next_step}"), err=True)


def _refuse_a_source(path: Path, sources: tuple[str, ...]) -> None:
    exists = os.path.exists  # Path.exists can raise
    if exists(path) and any(exists(source) and path.samefile(source) for source in sources):
        message = "this is the file being imported"
        raise DeckError([Place(str(path)).error("file-exists", message, "give -o another name")])
