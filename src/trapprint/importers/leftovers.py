"""The lines of a text that no trap has taken yet, and the headings that they stand under."""

from collections.abc import Iterator
from functools import cached_property
from itertools import groupby
from pathlib import PurePath

from trapprint.importers.fields import TRAP_WORD
from trapprint.importers.text.prose import is_label, is_unmarked_heading
from trapprint.importers.text.source import Source, is_title

_UNMARKED = 7  # the level of a heading that has no mark
_LONGEST_HEADING = 80


class Leftovers:
    def __init__(self, source: Source, is_forced: bool) -> None:
        """`is_forced` takes the whole text to be about traps."""
        self.source, self.used, self.is_forced = source, set[int](), is_forced

    def runs(self) -> Iterator[range]:
        """Of lines in a row."""
        for is_used, run in groupby(range(len(self.source.lines)), self.used.__contains__):
            if not is_used:
                indexes = list(run)
                yield range(indexes[0], indexes[-1] + 1)

    def sections(self, at_labels: bool = False) -> list[range]:
        """The runs, cut again above each heading. One such as "Trigger" counts if `at_labels`."""
        found: list[range] = []
        for run in self.runs():
            starts = [run[0], *(index for index in run[1:] if self.opens_one(index, at_labels))]
            found += map(range, starts, [*starts[1:], run.stop])
        return found

    def opens_one(self, index: int, at_labels: bool) -> bool:
        return bool(self.levels[index]) or (at_labels and is_label(self.source.lines[index]))

    @cached_property
    def file_title(self) -> str:
        settings = self.source.note.settings
        return settings.get("name") or settings.get("title") or PurePath(self.source.name).stem

    def title(self, index: int) -> str:
        """The nearest heading above a line."""
        above = self._headings[index]
        return self.source.lines[above[-1]].text.rstrip(":") if above else self.file_title

    def is_about_traps(self, index: int) -> bool:
        """Whether a heading that the line is under says so, or the file's name."""
        headings = (self.source.lines[each].text for each in self._headings[index])
        return self._is_all_about_traps or any(map(TRAP_WORD.search, headings))

    @cached_property
    def _is_all_about_traps(self) -> bool:
        stated = (self.source.note.settings.get(key, "") for key in ("type", "tags", "title"))
        path = PurePath(self.source.name)
        return self.is_forced or any(map(TRAP_WORD.search, [path.stem, path.parent.name, *stated]))

    @cached_property
    def levels(self) -> list[int]:
        """For each line, its level as a heading, or 0."""
        return list(map(self._level, range(len(self.source.lines))))

    def _level(self, index: int) -> int:
        source, line = self.source, self.source.lines[index]
        if line.cells or len(line.text) > _LONGEST_HEADING or is_label(line):
            return 0
        if line.heading:
            return line.heading
        name = line.text.lstrip("0123456789.) ")
        is_bold = bool(name) and source.bold_end(line.end - len(name)) >= line.end
        if is_bold or (line.after_gap and name.endswith(":") and is_title(name[:-1])):
            return _UNMARKED
        is_apart = line.after_gap or not index or is_unmarked_heading(source, index)
        return _UNMARKED * (is_apart and source.looks_like_heading(index) and "DC" not in name)

    @cached_property
    def _headings(self) -> list[tuple[int, ...]]:
        """For each line, the lines of the headings that it is under, or is."""
        found, open_ones = [], tuple[int, ...]()
        for index, level in enumerate(self.levels):
            if level:
                open_ones = (*(each for each in open_ones if self.levels[each] < level), index)
            found.append(open_ones)
        return found
