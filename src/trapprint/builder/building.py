"""Decks to PDFs of cards and pages."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from trapprint.builder.languages import in_language
from trapprint.builder.printing import BookRun, CardRun, PageRun, imprint_of
from trapprint.builder.record import Record
from trapprint.builder.result import BuildResult, Output
from trapprint.builder.selection import selected, unmatched
from trapprint.files.writing import in_the_way, write_together
from trapprint.model.piece import Piece
from trapprint.model.problems import DeckError, Place, Problem, errors, in_order
from trapprint.render.batching import Progress, typeset_all
from trapprint.validation.deck import Deck
from trapprint.validation.options import PrintOptions


def build(
    deck: Deck | Sequence[Deck],
    out: str | os.PathLike[str] = "out",
    *,
    only: str | Iterable[str] = (),
    changed: bool = False,
    force: bool = False,
    cache: bool = True,
    progress: Progress | None = None,
    **options: object,
) -> BuildResult:
    """Write a deck's PDFs, or several decks', into the folder `out`.

    `options` are the print options, such as `paper="letter"`; they win over the deck's own.
    Raises DeckError, and writes nothing, if there is any error.
    """
    decks = [deck] if isinstance(deck, Deck) else list(deck)
    if not all(isinstance(each, Deck) for each in decks):
        raise TypeError("build takes what trapprint.load returns")
    given, folder = PrintOptions.of(options), Path(out)
    decks = [in_language(each, given) for each in decks]
    patterns = [only] if isinstance(only, str) else list(only)
    problems = [problem for each in decks for problem in each.problems]
    if not errors(problems):
        problems += unmatched([piece for each in decks for piece in each.pieces], patterns)
        problems += [_nothing_to_print(each) for each in decks if not selected(each.pieces, ())]
    if errors(problems):
        raise DeckError(in_order(problems))

    runs: list[tuple[Deck, CardRun | PageRun | BookRun]] = []
    records: dict[Path, bytes] = {}
    to_record: list[tuple[Record, Sequence[Piece]]] = []
    for each in decks:
        chosen, pieces = each.options.updated(given), selected(each.pieces, patterns)
        record = Record(folder, each.name, chosen)
        if pieces:
            to_record.append((record, pieces))
        if changed and pieces:
            if record.migrate(each):
                problems.append(_one_sided(each))
            pieces = record.unprinted(pieces)
            problems += _changes(each, record, pieces)
        ending = "-changed.pdf" if changed else ".pdf"
        with _carrying_on(problems):
            if cards := [piece for piece in pieces if piece.size == "card"]:
                runs.append((each, CardRun(cards, chosen, folder / f"{each.name}{ending}", cache)))
            if pages := [piece for piece in pieces if piece.size != "card"]:
                path = folder / f"{each.name}{each.pages_suffix}{ending}"
                kind = BookRun if pages[0].is_book else PageRun
                runs.append((each, kind(pages, chosen, path, cache)))

    def record_and_warm_up() -> None:
        from trapprint.imposition.assembly import warm_up

        warm_up()
        for record, printed in to_record:
            records[record.path] = record.after(printed, whole_deck=not patterns)

    outputs: list[Output] = []
    with _carrying_on(problems):
        typeset_all([run.plan for _, run in runs], progress, meanwhile=record_and_warm_up)
        for each, run in runs:
            with _carrying_on(problems):
                output, notes = run.finish(imprint_of(each, each.options.updated(given)))
                outputs.append(output)
                problems += notes
    if patterns and not changed:
        outputs = [replace(each, holds=f"{each.holds}, not the whole deck") for each in outputs]
    return deliver(outputs, problems, force, records)


def deliver(
    outputs: Sequence[Output],
    problems: Sequence[Problem] = (),
    force: bool = False,
    records: Mapping[Path, bytes] | None = None,
) -> BuildResult:
    """Write the outputs, unless there is an error or one would replace a GM's own file."""
    from trapprint.imposition.document import made_by_trapprint

    found = list(problems)
    taken: set[str] = set()
    for output in outputs:
        if (path := str(output.path).casefold()) in taken:
            hint = "rename one of them, or build them into different folders"
            message = "two of these decks would both be written here"
            found.append(Place(str(output.path)).error("same-name", message, hint))
        elif not force and os.path.lexists(output.path) and not made_by_trapprint(output.path):
            found.append(in_the_way(output.path))
        taken.add(path)
    if errors(found):
        raise DeckError(in_order(found))
    write_together({output.path: output.content for output in outputs} | dict(records or {}))
    return BuildResult(list(outputs), in_order(found))


@contextmanager
def _carrying_on(problems: list[Problem]) -> Iterator[None]:
    """Carry on after a DeckError, so that all of a run's problems are reported together."""
    try:
        yield
    except DeckError as error:
        problems += error.problems


def _nothing_to_print(deck: Deck) -> Problem:
    hint = "add an entry to it, with `copies` above 0"
    return Place(deck.file).error("empty-deck", "there is nothing to print in this deck", hint)


def _one_sided(deck: Deck) -> Problem:
    message = "traps that were printed with one side, and not edited since, are left out"
    return Place(deck.file).note("one-sided", message, "`--only traps` prints them with two")


def _changes(deck: Deck, record: Record, unprinted: Sequence[Piece]) -> Iterable[Problem]:
    place, hint = Place(deck.file), "build without --changed to print the whole deck"
    if record.printed is None:
        message = f"{record.path.parent} has no earlier build of this deck, so all of it is new"
        yield place.note("first-build", message, "give -o the folder of the last build")
    elif not unprinted:
        yield place.note("nothing-changed", "nothing has changed since the last build", hint)
