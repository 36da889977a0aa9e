"""One error for a column that can't be read, in place of one for each of its rows."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from trapprint.loader.contents import Column
from trapprint.loader.spreadsheets.columns import how_to_set_aside, row_numbers
from trapprint.model.problems import Place, Problem, errors

_FEWEST_TO_GATHER = 3  # unless every cell of the column is wrong


def gathered(problems: Sequence[Problem], columns: Sequence[Column]) -> list[Problem]:
    """A column with mostly wrong cells probably means something else, as German "Art" does."""
    errors_at: dict[Place, list[Problem]] = defaultdict(list)
    for error in errors(problems):
        errors_at[error.place].append(error)
    instead: dict[Problem, Problem] = {}
    for column in (each for each in columns if each.key != "name"):
        found = [
            error
            for cell in column.cells
            for error in errors_at.get(cell, ())
            # What a spreadsheet spoilt under a key has to be typed again, cell by cell.
            if not (column.key and error.code in ("bad-cell", "two-readings"))
        ]
        wrong = list(dict.fromkeys(error.place for error in found))
        is_most = len(wrong) > len(column.cells) / 2 and len(wrong) >= _FEWEST_TO_GATHER
        if wrong and (is_most or len(wrong) == len(column.cells)):
            instead |= dict.fromkeys(found, _for_column(column, found[0], wrong))
    return list(dict.fromkeys(instead.get(problem, problem) for problem in problems))


def _for_column(column: Column, first: Problem, wrong: Sequence[Place]) -> Problem:
    message = first.message
    if len(wrong) > 1:
        message += f'; the column "{column.name}" fails in {row_numbers(wrong[1:])} too'
    if column.key and column.key.replace("_", " ") != column.name.lower():
        message += f'; "{column.name}" is read as {column.key.replace("_", " ")}'
    return replace(first, message=message, hint=f"{first.hint}; {how_to_set_aside(column.name)}")
