import json

import click

from trapprint.cli import parameters
from trapprint.cli.report import harmless, report, tally
from trapprint.model.problems import counted, in_order


@click.command("check")
@parameters.decks_argument(required=False)
@parameters.json_option
@click.option("--strict", is_flag=True, help="Fail on warnings as well as errors.")
def command(
    decks: tuple[str, ...], allow_folders: tuple[str, ...], as_json: bool, strict: bool
) -> None:
    """Report every problem in each DECK, with its line and a way out.

    It checks the rules, spelling, pictures and fonts. Whether text fits its card is only known
    once it is typeset, so `build` reports that. With no DECK, it checks starter and traps.
    """
    from trapprint.imposition.grid import lack_of_room

    loaded = parameters.load_all(decks or parameters.DEFAULT_DECKS, allow_folders)
    problems = in_order(
        problem
        for deck in loaded
        for problem in (*deck.problems, *lack_of_room(deck.pieces, deck.options))
    )

    if as_json:
        click.echo(json.dumps([problem.as_json() for problem in problems], indent=2))
    else:
        report(problems)
        entries = counted(sum(len(deck.entries) for deck in loaded), "entry", "entries")
        names = harmless(", ".join(deck.file for deck in loaded))
        click.echo(f"Checked {entries} in {names}: {tally(problems)}.", err=True)
    failing = ("error", "warning") if strict else ("error",)
    if any(problem.severity in failing for problem in problems):
        raise SystemExit(1)
