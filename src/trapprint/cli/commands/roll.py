import random
from typing import NoReturn

import click

from trapprint.cli import parameters
from trapprint.cli.report import harmless, report, without_markup
from trapprint.model.names import name_suggestion, plain_name
from trapprint.model.problems import Place, Problem, listed
from trapprint.systems.contract import Entries


@click.command("roll")
@click.argument("deck", callback=parameters.one_file)
@click.argument("table", required=False)
@click.option("--seed", type=int, help="The same seed gives the same rolls.")
@click.option("--count", type=click.IntRange(1, 1000), default=1, help="How many times to roll.")
@parameters.allow_folder_option
def command(
    deck: str, table: str | None, seed: int | None, count: int, allow_folders: tuple[str, ...]
) -> None:
    """Roll TABLE of DECK.

    TABLE may be a trap with a sub-table, or left out if there is one table.
    """
    from trapprint.systems.tables.rolling import roll, table_of

    (loaded,) = parameters.load_all([deck], allow_folders)
    if loaded.errors:
        _fail(*loaded.errors)
    tables = {entry.name: found for entry in loaded.entries if (found := table_of(entry))}
    own = [entry.name for entry in loaded.entries if entry.group == "table"]
    if table:
        names = [name for name in tables if plain_name(name) == plain_name(table)]
    else:
        names = own or list(tables)
    if len(names) != 1:
        choices = f"name one of {listed(tables, 'or')}" if tables else "add one under `tables:`"
        message = f'there is no table "{table}"' if table else "there is no one table to roll"
        hint = name_suggestion(table or "", tables, choices)
        _fail(Place(deck).error("unknown-table", message, hint))

    dice_cup, entries = random.Random(seed), Entries(loaded.entries)
    for _ in range(count):
        try:
            rolls = list(roll(names[0], tables[names[0]], entries, dice_cup))
        except RecursionError:
            message = f'"{names[0]}" leads from table to table without end'
            _fail(Place(deck).error("table-cycle", message, "give it a row that names no table"))
        for each in rolls:
            first, *rest = without_markup(each.result) or [""]
            if each.trap:
                rest = [*without_markup(each.trap.brief()), *without_markup(each.trap.text)]
                first = each.trap.name
            lines = [f"{each.title} ({each.dice}) {each.total}: {first}".strip()]
            for line in (*lines, *(f"  {line}" for line in rest)):
                click.echo(harmless("  " * each.depth + line))


def _fail(*problems: Problem) -> NoReturn:
    report(problems)
    raise SystemExit(1)
