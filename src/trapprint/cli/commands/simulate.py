import json

import click

from trapprint.cli import parameters
from trapprint.cli.report import report
from trapprint.cli.simulate_parameters import simulation_options, simulator_for, with_progress

RUNS = 1000  # as in `simulating`, which is too heavy for --help to import


@click.command("simulate")
@parameters.decks_argument()
@simulation_options(RUNS, skill_required=True)
@parameters.only_option
@click.option("--log", is_flag=True, help="Tell one encounter with one trap, roll by roll.")
@click.option("--each-card", is_flag=True, help="Say how often each card is drawn and played.")
@parameters.json_option
def command(
    decks: tuple[str, ...],
    allow_folders: tuple[str, ...],
    skills: list[int],
    game: str | None,
    cards: str | None,
    runs: int | None,
    seed: int | None,
    only: tuple[str, ...],
    log: bool,
    each_card: bool,
    as_json: bool,
) -> None:
    """Simulate the card game against each trap: how often it is defeated, springs or is walked
    away from, and how many rolls that takes.
    """
    from trapprint.api.simulating import traps_to_play
    from trapprint.cli import simulate_report

    if log and as_json:
        raise click.UsageError("--log tells a story and --json gives figures; choose one")
    if log and len(skills) > 1:
        raise click.UsageError(
            f"--log tells one encounter; give one bonus, as in --skill {skills[0]}"
        )
    traps, problems = traps_to_play(parameters.load_all(decks, allow_folders), only)
    simulator = simulator_for(runs or RUNS, seed, game, cards, allow_folders)
    report([each for each in problems if not (each.severity == "note" and each.is_bundled)])

    if log:
        simulate_report.tell(simulator.story(traps[0], skills[0]))
        if len(traps) > 1:
            click.echo(f"That was the first of {len(traps)} traps; --only picks another.", err=True)
        click.echo(f"To see this encounter again, add --seed {simulator.seed}.", err=True)
        return
    jobs = [(trap, skill) for trap in traps for skill in skills]
    figures = [simulator.figures(*job) for job in with_progress(jobs)]
    if as_json:
        click.echo(json.dumps([each.as_json() for each in figures], indent=2))
    else:
        simulate_report.show(figures, len(skills))
        simulate_report.show_cards(figures, each_card)
    simulate_report.explain(simulator, traps, to_stderr=as_json)
