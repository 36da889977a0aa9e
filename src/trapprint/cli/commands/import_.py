import sys
from pathlib import Path

import click

from trapprint.cli import deck_files, parameters
from trapprint.cli.report import harmless, report
from trapprint.cli.windows_shell import matching_files
from trapprint.importers.choices import CHOICES, choice_called


def _choice(context: click.Context, option: click.Parameter, typed: str | None) -> str | None:
    with parameters.as_bad_parameter():
        return typed and choice_called(typed)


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
@deck_files.replace_option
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

    sources, path = matching_files([first, *others]), out and deck_files.with_yaml_suffix(out)
    if path:
        deck_files.refuse_a_source(path, sources, "this is the file being imported")
        deck_files.refuse_to_replace(path, force)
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
    if path is None:
        deck_files.print_deck(imported.yaml)
        click.echo(f"Imported {imported.holds}.", err=True)
    else:
        deck_files.write_for_review(path, imported.yaml, imported.holds, {})
