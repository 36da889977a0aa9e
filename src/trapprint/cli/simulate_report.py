"""Simulated figures, for the terminal."""

import math
import shutil
import sys
import textwrap
from collections.abc import Sequence
from itertools import pairwise
from statistics import fmean

import click

from trapprint.api.simulating import Simulator
from trapprint.cli.report import harmless
from trapprint.model.problems import counted, listed
from trapprint.systems.card_game.simulator import gm, player
from trapprint.systems.card_game.simulator.chart import percent
from trapprint.systems.card_game.simulator.figures import Figures
from trapprint.systems.card_game.trap import Trap

_RATES = {"defeated": "Defeated", "sprung": "Springs", "spent": "Spent", "withdrew": "Withdrew"}
_ROLLS = {"median_rolls": "Rolls", "p90_rolls": "9 in 10"}
_CHART_ROWS, _WIDEST = 10, 100
_KEY = (
    "Defeated includes taking the Bypass. Springs means at least once. Spent means that the trap "
    "is over, but a Type ran out of attacks. Rolls is the median, with Spot and Search, and 9 in "
    "10 games take no more than the last column. ± is the margin of error, at 95% confidence."
)


def show(figures: Sequence[Figures], skill_count: int) -> None:
    """One table for a single bonus; else one for each trap, under a chart if it is a range."""
    if skill_count == 1:
        click.echo(f"At skill {figures[0].skill:+d}")
        _table("Trap", [harmless(each.name) for each in figures], figures)
        return
    for start in range(0, len(figures), skill_count):
        own = figures[start : start + skill_count]
        click.secho(harmless(own[0].name), bold=True)
        if all(high.skill == low.skill + 1 for low, high in pairwise(own)):
            _chart(own)
        _table("Skill", [f"{each.skill:+d}" for each in own], own)


def show_cards(figures: Sequence[Figures], each_card: bool) -> None:
    """Over all the games that were played, of every trap and bonus."""
    share = percent(fmean(each.option_played for each in figures))
    more = "" if each_card else " --each-card gives the figures of every card."
    click.echo(f"An Option was played in {share} of these games.{more}\n")
    if not each_card:
        return
    rows = [["Card", "Pile", "Drawn", "Played", "When drawn"]]
    for same in zip(*(each.cards for each in figures), strict=True):
        drawn, played = fmean(card.drawn for card in same), fmean(card.played for card in same)
        rates = [percent(drawn), percent(played), percent(played / drawn) if drawn else "-"]
        rows.append([harmless(same[0].name), same[0].pile, *rates])
    _print_rows(rows)


def _table(title: str, labels: Sequence[str], figures: Sequence[Figures]) -> None:
    rows = [[title, *_RATES.values(), *_ROLLS.values()]]
    for label, each in zip(labels, figures, strict=True):
        margins = each.margins
        rates = [f"{percent(getattr(each, k))} ±{math.ceil(100 * margins[k])}" for k in _RATES]
        rows.append([label, *rates, *(f"{getattr(each, k)} ±{margins[k]}" for k in _ROLLS)])
    _print_rows(rows)


def _print_rows(rows: Sequence[Sequence[str]]) -> None:
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    for label, *cells in rows:
        line = "  ".join([label.ljust(first), *map(str.rjust, cells, widths)])
        click.secho(line, bold=cells == rows[0][1:] or None)
    click.echo()


def _chart(figures: Sequence[Figures]) -> None:
    """A pair of bars for each bonus, in as many bands as the terminal's width needs."""
    solid, shaded = _blocks()
    bars = click.style(solid, fg="green"), click.style(shaded, fg="red")
    room = max(1, (_width() - 7) // 3)
    per_band = math.ceil(len(figures) / math.ceil(len(figures) / room))
    click.echo(f"{'':6}{bars[0]} defeated   {bars[1]} springs at least once")
    for start in range(0, len(figures), per_band):
        band = figures[start : start + per_band]
        for level in range(_CHART_ROWS, 0, -1):
            pairs = (
                "".join(
                    bar if rate * _CHART_ROWS >= level - 0.5 else " "
                    for bar, rate in zip(bars, (each.defeated, each.sprung), strict=True)
                )
                for each in band
            )
            axis = f"{100 * level // _CHART_ROWS}%" if level % 2 == 0 else ""
            click.echo(f"{axis:>4} |{' '.join(pairs)}".rstrip())
        click.echo(f"{'':5}+{'-' * 3 * len(band)}")
        click.echo("skill " + "".join(f"{each.skill:<+6d}" for each in band[::2]).rstrip())
    click.echo()


def _blocks() -> tuple[str, str]:
    try:
        "█░".encode(sys.stdout.encoding or "ascii")
    except UnicodeError:
        return "#", ":"
    return "█", "░"


def explain(simulator: Simulator, traps: Sequence[Trap], to_stderr: bool) -> None:
    games = counted(simulator.runs, f"{simulator.game} game")
    blanks = simulator.piles.not_modelled
    notes = [
        f"Simulated: {games} for each trap and bonus, with {simulator.cards.title}. "
        f"The seed was {simulator.seed}; --seed repeats it. {'' if to_stderr else _KEY}",
        f"Policy: {player.POLICY} {gm.POLICY}",
        f"Not modelled: {listed(blanks)}. These are drawn, stacked and exposed, but do nothing."
        if blanks
        else "Every card is modelled.",
    ]
    if guarded := [trap.name for trap in traps if trap.bypass and trap.bypass_guard]:
        notes.append(f"The Bypass is guarded, and so is left alone, in {listed(guarded)}.")
    click.echo("\n\n".join(map(_wrapped, notes)), err=to_stderr)


def tell(story: Sequence[Sequence[str]]) -> None:
    for headline, *lines in story:
        click.secho(_wrapped(headline), bold=True)
        for line in lines:
            click.secho(_wrapped(line, "  "), dim=line.startswith("[") or None)
        click.echo()


def _wrapped(text: str, indent: str = "") -> str:
    return textwrap.fill(
        harmless(text),
        _width(),
        initial_indent=indent,
        subsequent_indent=2 * indent,
        break_on_hyphens=False,
    )


def _width() -> int:
    return max(30, min(_WIDEST, shutil.get_terminal_size().columns))
