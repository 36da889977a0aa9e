from pathlib import Path

import click

from trapprint.cli import deck_files, parameters
from trapprint.cli.report import report
from trapprint.model.problems import Invalid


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
@deck_files.replace_option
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
    path = out and deck_files.with_yaml_suffix(out)
    converted = convert(loaded, to, level, path)
    if path is None:
        report(converted.problems)
        deck_files.print_deck(converted.yaml)
        click.echo(f"Converted {converted.holds}.", err=True)
        return
    sources = {loaded.path, *(Path(entry.place.file or "") for entry in loaded.entries)}
    deck_files.refuse_a_source(path, sources, "this file is part of the deck being converted")
    copies = {copy: original.read_bytes() for original, copy in converted.copies.items()}
    for each in (path, *copies):
        deck_files.refuse_to_replace(each, force)
    report(converted.problems)
    deck_files.write_for_review(path, converted.yaml, converted.holds, copies)
