"""Tells the GM what happened: problems and progress on standard error, results on output."""

import re
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from trapprint.model.problems import Problem, counted, listed

if TYPE_CHECKING:
    from trapprint.builder.result import BuildResult
    from trapprint.validation.deck import Deck

_COLORS = {"error": "red", "warning": "yellow", "note": "cyan"}
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_LONGEST_SOURCE = 200
_MOST_NOTES_ALIKE = 10


def harmless(text: str) -> str:
    """A deck's text, with nothing in it that a terminal would obey."""
    return _CONTROL.sub("\ufffd", text)


def without_markup(text: str) -> list[str]:
    """A card's text as the lines that a terminal can show."""
    from trapprint.model.piece import Prose
    from trapprint.render.markup import Icons, plain_lines

    return "\n".join(plain_lines(Prose(text), Icons(()))).splitlines()


def report(problems: Sequence[Problem]) -> None:
    for problem in problems:
        label = f"{problem.severity}[{problem.code}]"
        colored = click.style(label, fg=_COLORS[problem.severity], bold=True)
        lines = [harmless(problem.headline).replace(label, colored, 1)]
        if problem.source is not None:
            lines.append(harmless(f"{problem.line:>5} | {_shortened(problem.source)}"))
        click.echo("\n".join([*lines, harmless(f"  hint: {problem.hint}")]), err=True)


def _shortened(source: str) -> str:
    return source if len(source) <= _LONGEST_SOURCE else f"{source[:_LONGEST_SOURCE]} ..."


def tally(problems: Sequence[Problem]) -> str:
    severities = [problem.severity for problem in problems]
    counts = [counted(severities.count(kind), kind) for kind in _COLORS if kind in severities]
    return listed(counts) or "no problems"


def build_and_summarise(
    decks: Sequence["Deck"], out: Path, verbose: bool = False, **options: Any
) -> None:
    from trapprint.builder.building import build

    with progress_bar() as progress:
        result = build(decks, out, progress=progress, **options)
    summarise(result, verbose)
    if last_build := click.get_current_context().obj:
        last_build.remember(result, verbose)


def summarise(result: "BuildResult", verbose: bool = False) -> None:
    said_below = () if result.outputs else ("nothing-changed",)
    problems = [p for p in result.problems if p.code not in said_below]
    shown, bundled, repeated = (problems, [], []) if verbose else _sifted(problems)
    report(shown)
    for notes, kind in ((bundled, "on bundled cards"), (repeated, "like those above")):
        if codes := ", ".join(sorted({note.code for note in notes})):
            message = f"{counted(len(notes), 'note')} {kind} ({codes}); --verbose shows them."
            click.echo(message, err=True)
    for output in result.outputs:
        click.echo(f"Wrote {click.style(harmless(str(output.path)), bold=True)}: {output.holds}")
    for advice in dict.fromkeys(output.advice for output in result.outputs):
        click.echo(advice)
    if not result.outputs:
        click.echo("Nothing has changed since the last build, so nothing was written.")


def _sifted(problems: Sequence[Problem]) -> tuple[list[Problem], list[Problem], list[Problem]]:
    """What is shown, the notes on bundled cards, and the notes that would bury a warning."""
    shown: list[Problem] = []
    bundled: list[Problem] = []
    repeated: list[Problem] = []
    seen = Counter[str]()
    for problem in problems:
        if problem.severity != "note":
            shown.append(problem)
        elif problem.is_bundled:
            bundled.append(problem)
        else:
            seen[problem.code] += 1
            (shown if seen[problem.code] <= _MOST_NOTES_ALIKE else repeated).append(problem)
    return shown, bundled, repeated


@contextmanager
def progress_bar(doing: str = "Typesetting") -> Iterator[Callable[[int, int], None]]:
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

    columns = TextColumn(doing), BarColumn(), MofNCompleteColumn(), TextColumn("faces")
    console = Console(stderr=True)
    with Progress(*columns, console=console, transient=True) as bar:
        task = bar.add_task(doing, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
