import os
from pathlib import Path

import click

from trapprint.cli import parameters
from trapprint.cli.deck_files import build_command_for, refuse_to_replace, with_yaml_suffix
from trapprint.cli.report import harmless, report
from trapprint.files.writing import write_together
from trapprint.model.problems import DeckError, Invalid, Place, counted


@click.command("convert")
@click.argument("deck")
@click.option(
    "--to",
    required=True,
    type=click.Choice(["5e", "pf2e", "card-game"], case_sensitive=False),
    help="D&D 5e, Pathfinder 2e or the trap card game.",
)
@click.option("--level", type=int, metavar="N", help="The party's. Default: each trap's own.")
@parameters.out_file_option("The deck file to write.", "--output")
@click.option("--force", is_flag=True, help="Replace the file that -o names, if there is one.")
@parameters.allow_folder_option
def command(
    deck: str,
    to: str,
    level: int | None,
    out: Path | None,
    force: bool,
    allow_folders: tuple[str, ...],
) -> None:
    """Write the traps of DECK as a new deck, for another game or another level."""
    from trapprint.api.converting import check_level, convert

    try:
        check_level(level, to)
    except Invalid as fault:
        raise click.BadParameter(str(fault), param_hint="'--level'") from None
    (loaded,) = parameters.load_all([deck], allow_folders)
    path = out and with_yaml_suffix(out)
    converted = convert(loaded, to, level, path)
    content = converted.yaml.encode()
    if path is None:
        report(converted.problems)
        click.echo(content, nl=False)  # as bytes, so it is UTF-8 whatever the console uses
        click.echo(f"Converted {converted.holds}.", err=True)
        return
    sources = {loaded.path, *(Path(entry.place.file or "") for entry in loaded.entries)}
    if os.path.realpath(path) in map(os.path.realpath, sources):
        message = "this file is part of the deck being converted"
        raise DeckError([Place(str(path)).error("file-exists", message, "give -o another name")])
    refuse_to_replace(path, force)
    files = {copy: original.read_bytes() for original, copy in converted.copies.items()}
    for copy in files:
        refuse_to_replace(copy, force)
    write_together(files | {path: content})
    report(converted.problems)
    copied = f", and copied {counted(len(files), 'file')} beside it" * bool(files)
    next_step = f"Read it over, then run: {build_command_for(path)}"
    click.echo(harmless(f"Wrote {path}: {converted.holds}{copied}. {next_step}"), err=True)
