"""Turns what WeasyPrint raises or logs into problems, at the likeliest line of a GM's design."""

import errno
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from trapprint.model.piece import File
from trapprint.model.problems import NOWHERE, Invalid, Place, Problem
from trapprint.render.budget import OverBudget
from trapprint.render.own_files import place_in
from trapprint.render.weasy.log import LogLine, Topic


@dataclass(frozen=True)
class Faults:
    own_files: Sequence[File]  # templates and stylesheets

    def place_of(self, *fragments: str) -> Place:
        """The first line that has one of `fragments`, or else the design's start."""
        starts = [place_in(file) for file in self.own_files]
        for fragment in filter(None, fragments):
            for start in starts:
                if fragment in ((found := start.seek(fragment)).source or ""):
                    return found
        return starts[0] if starts else NOWHERE

    def raised(self, error: BaseException) -> Problem:
        if isinstance(error, OverBudget | MemoryError | RecursionError):
            message = "the design or the art takes far too long to lay out"
            hint = "nest fewer boxes in the template, or save an intricate SVG as a PNG"
            return self.place_of().error("too-big", message, hint)
        if isinstance(error, OSError):  # WeasyPrint keeps its fonts in the temporary folder
            message = f"the temporary folder can't be used: {error.strerror}"
            hint = "free some disk space"
            if error.errno == errno.EILSEQ:
                hint = "set the variable TEMP to a folder whose path has only the letters A to Z"
            return NOWHERE.error("cannot-write", message, hint)
        message = f"WeasyPrint failed on the design or the art: {error!r}"
        hint = "undo your last change to the template, the stylesheet or an SVG"
        return self.place_of().error("bad-design", message, hint)

    def met(
        self,
        refusals: Sequence[tuple[str, Invalid]],
        lines: Sequence[LogLine],
        stylesheet: File | None,
    ) -> Iterator[Problem]:
        """The files that were refused and the lines logged, perhaps while reading `stylesheet`."""
        for name, fault in refusals:
            yield self.place_of(name).error(fault.code, f'"{name}" {fault.message}', fault.hint)
        for line in dict.fromkeys(lines):
            if not (refusals and line.topic in (Topic.FILE, Topic.FONT_FACE)):  # said above
                yield self._logged(line, stylesheet)

    def system_font(self, family: str) -> Problem:
        return self.place_of(family, "font").warning(
            "system-font",
            f'some text is set in "{family}", a font of this computer',
            "put the font's file beside the deck and name it in @font-face, "
            "or the deck will look different elsewhere",
        )

    def _logged(self, line: LogLine, stylesheet: File | None) -> Problem:
        if stylesheet and line.position:
            place = place_in(stylesheet, *line.position)
        else:
            place = self.place_of(*line.fragments)
        if line.topic is Topic.GLYPH:
            hint = "add a font that has it under `fonts`"
            return place.error("missing-glyph", f"no font has a character: {line.message}", hint)
        if line.topic in (Topic.FILE, Topic.SVG):
            return place.error("bad-image", line.message, "save the file again, or remove it")
        if line.topic is Topic.FONT:
            return place.warning("bad-font", line.message, "if it prints wrong, use another font")
        hint = "correct or remove it; docs/design.md lists the CSS that does not print"
        return place.warning("bad-css", line.without_position, hint)
