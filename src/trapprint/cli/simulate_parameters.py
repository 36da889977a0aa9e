"""What `simulate` and `sheet --simulate` share."""

import sys
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, TypeVar

import click

from trapprint.cli.parameters import F, as_bad_parameter, together

if TYPE_CHECKING:
    from trapprint.api.simulating import Simulator

T = TypeVar("T")


def _skills(ctx: click.Context, parameter: click.Parameter, typed: str | None) -> list[int] | None:
    if typed is None:
        return None
    from trapprint.api.simulating import typed_skills

    with as_bad_parameter():
        return typed_skills(typed)


def _runs(ctx: click.Context, parameter: click.Parameter, runs: int | None) -> int | None:
    if runs is None:
        return None
    from trapprint.api.simulating import read_runs

    with as_bad_parameter():
        return read_runs(runs)


def simulation_options(runs: int, skill_required: bool) -> Callable[[F], F]:
    """The options for a simulation. One that is not given is passed on as None."""
    return together(
        click.option(
            "--skill",
            "skills",
            required=skill_required,
            callback=_skills,
            metavar="BONUS",
            help="The character's skill bonus: 5, a list such as 0,5,10, or a range such as 0-20.",
        ),
        click.option(
            "--game",
            type=click.Choice(["quick", "full"], case_sensitive=False),
            help="Whether a Type falls to one beaten Path or to all of them. Default: quick.",
        ),
        click.option(
            "--cards", metavar="DECK", help="The cards to play with. Default: the starter deck."
        ),
        click.option(
            "--runs",
            type=int,
            callback=_runs,
            help=f"Games for each trap and bonus. Default: {runs}.",
        ),
        click.option("--seed", type=int, help="The same seed gives the same games."),
    )


def simulator_for(
    runs: int, seed: int | None, game: str | None, cards: str | None, allow_folders: Sequence[str]
) -> "Simulator":
    from trapprint.api.simulating import Simulator
    from trapprint.loader.loading import load

    deck = None if cards is None else load(cards, allow_folders=allow_folders)
    return Simulator.of(runs, seed, game or "quick", deck)


def with_progress(jobs: Sequence[T]) -> Iterator[T]:
    from rich.console import Console
    from rich.progress import track

    console, hidden = Console(stderr=True), not sys.stderr.isatty()
    yield from track(jobs, "Simulating", console=console, transient=True, disable=hidden)
