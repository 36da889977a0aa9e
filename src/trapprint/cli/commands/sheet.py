from pathlib import Path
from typing import Any

import click

from trapprint.cli import parameters
from trapprint.cli.report import build_and_summarise
from trapprint.cli.simulate_parameters import simulation_options, simulator_for, with_progress

RUNS = 400
SEED = 1  # a page that is printed again should be the same page


@click.command("sheet")
@parameters.decks_argument()
@parameters.output_options()
@parameters.print_options(parameters.PAGE_OPTIONS)
@parameters.only_option
@click.option("--simulate", is_flag=True, help="Add a chart of simulated card games to each page.")
@simulation_options(RUNS, skill_required=False)
@parameters.cache_option
@parameters.verbose_option
def command(
    decks: tuple[str, ...],
    allow_folders: tuple[str, ...],
    out: Path,
    simulate: bool,
    skills: list[int] | None,
    game: str | None,
    cards: str | None,
    runs: int | None,
    seed: int | None,
    **options: Any,
) -> None:
    """Write DIR/<deck>-traps.pdf: a page for each trap, for a binder or for publishing.

    A page has the stat block, the text, tracks to tick, and the exact chance to pass each roll.
    --skill, --game, --cards, --runs and --seed are for the chart that --simulate adds.
    """
    given = {"--skill": skills, "--game": game, "--cards": cards, "--runs": runs, "--seed": seed}
    for flag, value in given.items():
        if value is not None and not simulate:
            raise click.UsageError(f"{flag} is for the simulated chart; add --simulate")
    sheets = parameters.load_all(decks, allow_folders, "sheet")
    if simulate:
        from trapprint.api.simulating import with_charts
        from trapprint.systems.card_game.simulator.chart import MOST_COLUMNS

        if skills and len(skills) > MOST_COLUMNS:
            message = f"a page has room for {MOST_COLUMNS} bonuses; list some, as in 0,5,10,15,20"
            raise click.BadParameter(message, param_hint="--skill")
        seed = SEED if seed is None else seed
        simulator = simulator_for(runs or RUNS, seed, game, cards, allow_folders)
        sheets = with_charts(sheets, simulator, skills, options["only"], with_progress)
    build_and_summarise(sheets, out, **options)
