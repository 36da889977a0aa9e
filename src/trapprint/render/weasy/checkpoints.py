"""Makes WeasyPrint check the budget wherever a small design can ask for endless work."""

import itertools
from collections.abc import Callable, Iterator
from functools import cache, wraps
from pkgutil import resolve_name
from typing import Any

from trapprint.render.budget import check, checking

# Functions that each repeated or recursive piece of work goes through.
_STEPS = (
    "CSS.__init__",  # imports of imports
    "css.resolve_var",  # variables made of variables
    "css.validation.preprocess_declarations",  # nested rules
    "css.cssselect2.ElementWrapper.__init__",  # selectors
    "css.cssselect2.Matcher.add_selector",
    "css.tinycss2.ast.Node.__init__",  # each token of a huge stylesheet
    "formatting_structure.boxes.Box.copy",  # layout copies each box that it places
    "layout.grid._intersect",
    "pdf.stream.Stream.curve_to",  # wavy lines
    "pdf.stream.Stream.line_to",
    "pdf.stream.Stream.push_state",  # drawing a box or a shape
    "svg.Node.__init__",
    "svg.SVG.point",  # each point of a huge path
    "text.line_break.Layout.set_text",
)
# These loop as often as a number in the design says, and call no such step: tracks, columns,
# dashes, and the repeats of a gradient. Each gets its own `range`, `count` and `cycle`.
_COUNTING_MODULES = (
    *("draw", "draw.border", "formatting_structure.build", "html", "images", "svg.defs"),
    *("layout.column", "layout.grid", "layout.leader", "layout.preferred", "layout.table"),
)
_SHORT_RANGE = 1000


@cache
def install() -> None:
    """Outside a budget the checks do nothing, so other users of WeasyPrint are not limited."""
    for path in _STEPS:
        home, _, name = f"weasyprint.{path}".rpartition(".")
        owner = resolve_name(home)
        setattr(owner, name, _checked_first(getattr(owner, name)))
    for path in _COUNTING_MODULES:
        names = vars(resolve_name(f"weasyprint.{path}"))
        names["range"] = _range
        if names.get("count") is itertools.count:
            names["count"] = lambda *given: checking(itertools.count(*given))
        if names.get("cycle") is itertools.cycle:
            names["cycle"] = lambda items: checking(itertools.cycle(items))


def _checked_first(function: Callable[..., Any]) -> Callable[..., Any]:
    @wraps(function)
    def checked(*arguments: Any, **named: Any) -> Any:
        check()
        return function(*arguments, **named)

    return checked


class _LongRange:
    def __init__(self, numbers: range) -> None:
        self._numbers = numbers

    def __iter__(self) -> Iterator[int]:
        return checking(self._numbers)


def _range(*bounds: int) -> range | _LongRange:
    check()
    numbers = range(*bounds)
    return _LongRange(numbers) if numbers[_SHORT_RANGE:] else numbers
