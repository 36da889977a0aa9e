"""What is wrong, where, and the way out."""

import difflib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

Severity = Literal["error", "warning", "note"]

CELL_DIVIDER = " │ "  # between the cells of a spreadsheet's row, when that is shown as a line
BUNDLED = "(bundled) "  # before the name of a file that comes with trapprint
_MOST_LINES_SOUGHT = 2000  # or each entry with a fault could read the rest of a large deck


class AddKey(str):
    """A hint to add a key, which is a line in YAML and a column in a spreadsheet."""

    in_a_worksheet: str


def add_key(key: str, example: object = "", sentence: str = "{}") -> AddKey:
    """A hint to add `key`, which stands at the `{}` in `sentence`."""
    line = f"such as `{key}: {example}`" if example else f"`{key}: ...`"
    hint = AddKey(sentence.format(f"add a line {line}"))
    hint.in_a_worksheet = sentence.format(f'fill in a column "{key}"')
    return hint


@dataclass(frozen=True)
class Place:
    """A spot in a file. Lines and columns count from 1."""

    file: str | None = None
    line: int | None = None
    column: int | None = None
    lines: Sequence[str] = field(default=(), compare=False, repr=False)
    worksheet: str | None = None  # in a spreadsheet, where a line is a row; "" if it has no name

    @property
    def source(self) -> str | None:
        if self.line is None or not 0 < self.line <= len(self.lines):
            return None
        return self.lines[self.line - 1]

    @property
    def is_bundled(self) -> bool:
        return (self.file or "").startswith(BUNDLED)

    def seek(self, fragment: str) -> "Place":
        """Where `fragment` next stands, from this line on; here, if that is nowhere near."""
        first = self.line or 1
        last = first + _MOST_LINES_SOUGHT if first > 1 else None  # line 1 stands for a whole file
        for number, text in enumerate(self.lines[first - 1 : last], first):
            if fragment in text:
                before = text[: text.index(fragment)]
                column = len(before) if self.worksheet is None else before.count(CELL_DIVIDER)
                return replace(self, line=number, column=column + 1)
        return self

    def problem(self, severity: Severity, code: str, message: str, hint: str) -> "Problem":
        if self.worksheet is not None:
            hint = hint.in_a_worksheet if isinstance(hint, AddKey) else hint
            sheet = self.worksheet and f'sheet "{self.worksheet}", '
            message += f" ({sheet}row {self.line}, column {_column_letters(self.column or 1)})"
        where = (self.file, self.line, self.column, self.source, self.worksheet)
        return Problem(severity, code, message, str(hint), *where)

    def error(self, code: str, message: str, hint: str) -> "Problem":
        return self.problem("error", code, message, hint)

    def warning(self, code: str, message: str, hint: str) -> "Problem":
        return self.problem("warning", code, message, hint)

    def note(self, code: str, message: str, hint: str) -> "Problem":
        return self.problem("note", code, message, hint)


def _column_letters(column: int) -> str:
    rest, last = divmod(column - 1, 26)
    return (_column_letters(rest) if rest else "") + chr(ord("A") + last)


NOWHERE = Place()


@dataclass(frozen=True)
class Problem:
    """One finding. An error stops a build; a warning or a note does not."""

    severity: Severity
    code: str
    message: str
    hint: str
    file: str | None = None
    line: int | None = None
    column: int | None = None
    source: str | None = field(default=None, compare=False)
    worksheet: str | None = field(default=None, compare=False)

    @property
    def place(self) -> Place:
        return Place(self.file, self.line, self.column, worksheet=self.worksheet)

    @property
    def is_bundled(self) -> bool:
        return self.place.is_bundled

    @property
    def headline(self) -> str:
        place = ":".join(str(part) for part in (self.file, self.line, self.column) if part)
        return f"{place}{': ' if place else ''}{self.severity}[{self.code}]: {self.message}"

    def as_warning(self) -> "Problem":
        return replace(self, severity="warning")

    def as_json(self) -> dict[str, object]:
        keys = ("severity", "code", "message", "hint", "file", "line", "column")
        return {key: getattr(self, key) for key in keys}

    def __str__(self) -> str:
        source = [] if self.source is None else [f"{self.line:>5} | {self.source}"]
        return "\n".join([self.headline, *source, f"  hint: {self.hint}"])


class DeckError(Exception):
    """A deck could not be printed. `problems` says why."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(str(problem) for problem in errors(self.problems))


class Invalid(ValueError):
    """A value that can't be read. Whoever knows its place makes a Problem of it."""

    def __init__(self, message: str, hint: str = "", code: str = "bad-value") -> None:
        super().__init__(f"{message}; {hint}" if hint else message)
        self.message, self.hint, self.code = message, hint, code


def errors(problems: Iterable[Problem]) -> list[Problem]:
    return [problem for problem in problems if problem.severity == "error"]


def in_order(problems: Iterable[Problem]) -> list[Problem]:
    """Each problem once, file by file and line by line."""
    distinct = list(dict.fromkeys(problems))
    files = {file: at for at, file in enumerate(dict.fromkeys(each.file for each in distinct))}
    return sorted(distinct, key=lambda problem: (files[problem.file], problem.line or 0))


def closest(word: str, known: Iterable[str]) -> str | None:
    """The known word that `word` is most likely a slip for."""
    by_lower_case = {choice.lower(): choice for choice in known}
    matches = difflib.get_close_matches(word.lower()[:100], by_lower_case, n=1, cutoff=0.7)
    return by_lower_case[matches[0]] if matches else None


def suggestion(word: str, known: Iterable[str], otherwise: str | None = None) -> str:
    """A hint for a word that isn't known: the likely spelling, or else the choices."""
    choices = list(known)
    if match := closest(word, choices):
        return f'did you mean "{match}"?'
    return otherwise or f"use {listed(choices, 'or')}"


def listed(words: Iterable[object], last: str = "and") -> str:
    *most, final = [str(word) for word in words] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def first_few(words: Sequence[object], most: int = 8, more: str = "more") -> str:
    """A list that is cut short if it is long, as in "a, b and 20 more"."""
    rest = len(words) - most
    return listed([*words[:most], f"{rest:,} {more}"] if rest > 1 else words)


def counted(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
