"""The Jinja environment that templates run in: no files, no code, and nothing enormous."""

import functools
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, MutableMapping, Sized
from pathlib import Path
from typing import Any

import jinja2
from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.ext import Extension
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment, SandboxedFormatter

from trapprint.files.paths import resolved_inside
from trapprint.model.piece import File
from trapprint.model.problems import Invalid, suggestion
from trapprint.render.budget import check, checking

OWN = "own:"  # before the path of one of the GM's templates
MOST_OUTPUT = 300_000  # characters of HTML for one face
_MOST_BITS = 1000  # in a number: some 300 digits
_LARGEST_SIZE = 10 * MOST_OUTPUT
# These take a number as a size. To all else, a large number is only a value.
_SIZING = {"batch", "center", "expandtabs", "indent", "ljust", "repeat", "rjust", "round", "slice"}
_SIZING |= {"to_bytes", "tojson", "zfill"}
_PERCENT_WIDTHS = re.compile(r"[%)][-+ #]*+([\d*]*+)(?:\.([\d*]*+))?")
_MULTIPLYING = {"expandtabs", "indent", "join", "repeat", "replace", "translate", "wordwrap"}
# Each is one long step, with no check inside it.
_SLOW_FILTERS = {"pprint", "striptags", "title", "tojson", "urlencode", "urlize", "wordwrap"}


def too_much() -> Invalid:
    return Invalid(
        "it runs too long, or makes far more than a card can hold",
        "look for a loop that never ends, or a huge number",
        "too-big",
    )


class _Undefined(jinja2.StrictUndefined):
    """May be tested with `if`, but is an error if printed, so a typo never prints a blank."""

    def __bool__(self) -> bool:  # type: ignore[override]
        return False


class _CheckedTokens(Extension):
    """Checks the budget while a template is parsed."""

    def filter_stream(self, stream: Any) -> Any:
        return checking(stream)


class _CheckingCompiler(CodeGenerator):
    """Compiles a check of the budget into each body, such as a loop's, and each operation."""

    _OPERATIONS = (nodes.BinExpr, nodes.Compare, nodes.Concat, nodes.Getitem, nodes.Test)

    def blockvisit(self, body: Any, frame: Frame) -> None:
        self.writeline("environment.checked(None)")
        super().blockvisit(body, frame)

    def visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> None:
        check()
        is_operation = isinstance(node, self._OPERATIONS)
        if is_operation:
            self.write("environment.checked(")
        super().visit(node, *args, **kwargs)
        if is_operation:
            self.write(")")


class Sandbox(ImmutableSandboxedEnvironment):
    """Checks the budget between steps, and refuses a step that could take all memory by itself."""

    code_generator_class = _CheckingCompiler
    intercepted_binops = frozenset({"*", "**", "%"})

    def __init__(
        self, loader: jinja2.BaseLoader, folders: tuple[Path, ...], replaced: Mapping[str, File]
    ) -> None:
        """`replaced` has the templates of a GM's theme, by the names of the bundled ones."""
        super().__init__(
            loader=loader,
            autoescape=True,
            undefined=_Undefined,
            extensions=[_CheckedTokens],
            finalize=lambda value: "" if value is None else self.checked(value),
            trim_blocks=True,
            lstrip_blocks=True,
        )
        self.folders, self.replaced = folders, replaced
        self.own_templates: set[Path] = set()  # those that have been included or extended
        self.filters = {name: _bounded(name, each) for name, each in self.filters.items()}
        del self.filters["random"], self.globals["lipsum"]  # the same deck gives the same PDF

    @staticmethod
    def checked(value: Any) -> Any:
        check()
        return value

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        return {**self.globals, **(d or {})}  # Jinja's ChainMap is slow to copy for each face

    def getattr(self, obj: Any, attribute: str) -> Any:
        """A field wins over a method of the same name, such as `card.items`."""
        if isinstance(obj, dict) and attribute in obj:
            return obj[attribute]
        if isinstance(obj, dict) and attribute not in ("items", "keys", "values", "get"):
            hint = f'there is no field "{attribute}"; {suggestion(attribute, map(str, obj))}'
            return self.undefined(hint)
        return super().getattr(obj, attribute)

    def join_path(self, template: str, parent: str) -> str:
        """The GM's template finds its neighbours first, then the theme's, then the bundled."""
        if parent.startswith(OWN):
            itself = Path(parent.removeprefix(OWN))
            beside = resolved_inside(itself.parent / template, self.folders)
            if beside and beside != itself and beside.is_file():
                self.own_templates.add(beside)
                return f"{OWN}{beside}"
        if template.startswith(OWN):
            raise jinja2.TemplateNotFound(template)
        own = self.replaced.get(template)
        return f"{OWN}{own.path}" if own and parent != f"{OWN}{own.path}" else template

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        are_whole = isinstance(left, int) and isinstance(right, int)
        if operator == "**" and are_whole and (left.bit_length() - 1) * right > _MOST_BITS:
            raise too_much()
        if operator == "%" and isinstance(left, str | bytes):
            _refuse_wide_percent(left, right if isinstance(right, tuple) else [right])
        if operator == "*" and (isinstance(left, Sized) or isinstance(right, Sized)):
            _refuse_enormous("repeat", None, [left, right])
        result = super().call_binop(context, operator, left, right)
        if isinstance(result, int) and result.bit_length() > _MOST_BITS:
            raise too_much()
        return result

    def call(self, context: Context, obj: Any, /, *args: Any, **kwargs: Any) -> Any:
        method = getattr(obj, "__wrapped__", obj)  # the sandbox wraps str.format
        owner, name = getattr(method, "__self__", None), getattr(method, "__name__", "")
        _refuse_enormous(name, owner, [*args, *kwargs.values()])
        if isinstance(owner, str) and name in ("format", "format_map"):
            by_name = args[0] if args and name == "format_map" else kwargs
            _WidthCheck(self).vformat(owner, args, by_name)
        return super().call(context, obj, *args, **kwargs)


class _WidthCheck(SandboxedFormatter):
    """A trial run of `str.format`, since a field's width may come from other fields."""

    width = 0

    def format_field(self, value: Any, format_spec: str) -> Any:
        self.width += _total(re.findall(r"\d+", format_spec))
        if self.width > _LARGEST_SIZE:
            raise too_much()
        return super().format_field(value, format_spec)


def _refuse_wide_percent(template: object, values: Iterable[Any]) -> None:
    widths = [width for pair in _PERCENT_WIDTHS.findall(str(template)) for width in pair]
    given = sum(abs(each) for each in values if isinstance(each, int)) if "*" in widths else 0
    if given + _total(filter(str.isdecimal, widths)) > _LARGEST_SIZE:
        raise too_much()


def _total(numerals: Iterable[str]) -> int:
    return sum(int(numeral.lstrip("0")[:9] or 0) for numeral in numerals)


def _bounded(name: str, function: Callable[..., Any]) -> Callable[..., Any]:
    @functools.wraps(function)
    def bounded(*args: Any, **kwargs: Any) -> Any:
        arguments = [*args, *kwargs.values()]
        # Jinja hands some filters a context before the value that they work on.
        subject, *others = arguments[hasattr(function, "jinja_pass_arg") :]
        _refuse_enormous(name, subject, others)
        if name == "format":
            _refuse_wide_percent(subject, others)
        if name in _SLOW_FILTERS and _length(arguments) > MOST_OUTPUT:
            raise too_much()
        result = function(*args, **kwargs)
        return checking(result) if isinstance(result, Iterator) else result

    return bounded


def _length(value: Any) -> int:
    """Roughly, in characters when written out."""
    check()
    if isinstance(value, dict | list | tuple):
        return 1 + sum(map(_length, value.items() if isinstance(value, dict) else value))
    return len(value) if isinstance(value, str) else 1


def _refuse_enormous(name: str, subject: Any, arguments: list[Any]) -> None:
    """`subject` is the value that a filter works on, or the owner of a method."""
    check()
    values = [subject, *arguments]
    sizes = [abs(each) for each in arguments if isinstance(each, int) and name in _SIZING]
    lengths = [len(each) for each in values if isinstance(each, str | bytes | list | tuple)]
    *_, second, largest = sorted([1, 1, *sizes, *lengths])
    if (
        max(sizes, default=0) > _LARGEST_SIZE
        or (name in _MULTIPLYING and second * largest > 100 * MOST_OUTPUT)
        or any(isinstance(each, int) and each.bit_length() > _MOST_BITS for each in values)
    ):
        raise too_much()
