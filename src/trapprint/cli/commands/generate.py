from pathlib import Path

import click

from trapprint.cli import parameters
from trapprint.cli.deck_files import (
    build_command_for,
    print_deck,
    refuse_to_replace,
    with_yaml_suffix,
)
from trapprint.files.writing import write_together
from trapprint.model.problems import DeckError, counted


@click.command("generate")
@click.option(
    "--difficulty",
    "--grade",
    required=True,
    metavar="D|GRADE",
    help='A number from 1 to 999, or a grade from "very easy" to nasty.',
)
@click.option("--type", "kind", metavar="TYPE", help="ranged, melee, pit or magical. Default: any.")
@click.option("--seed", type=int, help="The same seed gives the same traps.")
@click.option("--count", type=int, default=1, help="How many traps, up to 100. Default: 1.")
@click.option(
    "--rules",
    metavar="DECK",
    callback=parameters.one_file,
    help="Follow this deck's house rules: its grades, dice, limits and names.",
)
@parameters.allow_folder_option
@parameters.out_file_option("The deck file to write.")
@parameters.force_option
def command(
    difficulty: str,
    kind: str | None,
    seed: int | None,
    count: int,
    rules: str | None,
    allow_folders: tuple[str, ...],
    out: Path | None,
    force: bool,
) -> None:
    """Invent card-game traps that are ready to run, as a deck file."""
    from trapprint.api.generating import House, Request, deck_file

    house = House.of(rules, allow_folders) if rules is not None else None
    if house and house.as_typed is None:
        click.echo(f"{rules} has no house rules, so the traps follow the usual ones.", err=True)
    try:
        request = Request.of(difficulty, kind, seed, count, house)
    except DeckError as error:
        reasons = (f"{problem.message}; {problem.hint}" for problem in error.problems)
        raise click.UsageError("\n".join(reasons)) from None
    yaml = deck_file(request)
    if out is None:
        print_deck(yaml)
        return
    path = with_yaml_suffix(out)
    refuse_to_replace(path, force)
    write_together({path: yaml.encode()})
    click.echo(
        f"Wrote {path}: {counted(request.count, 'trap')}. To print: {build_command_for(path)}"
    )
