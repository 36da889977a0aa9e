"""Finds and runs Jinja templates: the bundled ones, and the GM's own in a sandbox."""

import traceback
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from trapprint.bundled import TEMPLATES
from trapprint.fields import is_inside
from trapprint.piece import Design, File
from trapprint.problems import DeckError, Invalid, Place, Problem, suggestion

_OWN = "own:"


class _Undefined(jinja2.StrictUndefined):
    """May be tested with `if`, but is an error if printed, so a typo never prints a blank."""

    def __bool__(self) -> bool:  # type: ignore[override]
        return False


class _Sandbox(ImmutableSandboxedEnvironment):
    folders: tuple[Path, ...] = ()

    def getattr(self, obj: Any, attribute: str) -> Any:
        """A field wins over a method of the same name, such as `card.items`."""
        if isinstance(obj, dict) and attribute in obj:
            return obj[attribute]
        if isinstance(obj, dict) and attribute not in ("items", "keys", "values", "get"):
            hint = f'there is no field "{attribute}"; {suggestion(attribute, map(str, obj))}'
            return self.undefined(hint)
        return super().getattr(obj, attribute)

    def join_path(self, template: str, parent: str) -> str:
        """The GM's template finds its neighbours first, then the bundled templates."""
        if parent.startswith(_OWN):
            itself = Path(parent.removeprefix(_OWN))
            beside = (itself.parent / template).resolve()
            if beside != itself and is_inside(beside, self.folders) and beside.is_file():
                return f"{_OWN}{beside}"
        return template.replace(_OWN, "")


class _Loader(jinja2.FileSystemLoader):
    def get_source(
        self, environment: jinja2.Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        if not template.startswith(_OWN):
            return super().get_source(environment, template)
        path = Path(template.removeprefix(_OWN))
        source = read_own_text(path)
        return source, str(path), lambda: read_own_text(path) == source


@cache
def _environment(folders: tuple[Path, ...]) -> _Sandbox:
    environment = _Sandbox(
        loader=_Loader(TEMPLATES),
        autoescape=True,
        undefined=_Undefined,
        finalize=lambda value: "" if value is None else value,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.folders = folders
    return environment


def read_own_text(path: Path) -> str:
    """A template or a stylesheet, however its editor saved it."""
    content = path.read_bytes()
    encodings = ["utf-16"] if content[:2] in (b"\xff\xfe", b"\xfe\xff") else ["utf-8-sig", "cp1252"]
    for encoding in encodings:
        try:
            return content.decode(encoding).replace("\r\n", "\n")
        except UnicodeDecodeError:
            continue
    return content.decode("utf-8", "replace")


def place_in(file: File, line: int = 1, column: int = 1) -> Place:
    return Place(file.name, line, column, read_own_text(file.path).split("\n"))


def render(template: str | File, design: Design, variables: Mapping[str, Any]) -> Markup:
    """Raises DeckError, with the line, if the GM's own template fails."""
    environment = _environment(design.folders)
    if isinstance(template, str):
        return Markup(environment.get_template(template).render(variables))
    try:
        return Markup(environment.get_template(f"{_OWN}{template.path}").render(variables))
    except Exception as error:  # a template can raise anything that Python can
        raise DeckError([_template_problem(error, template, design)]) from None


def _template_problem(error: Exception, template: File, design: Design) -> Problem:
    path, line = template.path, 1
    for frame in traceback.extract_tb(error.__traceback__):
        where = Path(frame.filename)
        if where.suffix != ".py" and where.is_absolute() and is_inside(where, design.folders):
            path, line = (
                (path, line) if where.is_relative_to(TEMPLATES) else (where, frame.lineno or 1)
            )
    file = template if path == template.path else File(path.name, path)
    hint = "docs/design.md lists the blocks and variables"
    if isinstance(error, Invalid):
        message, hint = error.message, error.hint
    elif isinstance(error, jinja2.TemplateNotFound):
        message, hint = f'there is no template "{error.name}"', "put it beside this one"
    elif isinstance(error, RecursionError):
        message = "it calls itself without end"
    else:
        message = getattr(error, "message", None) or str(error)
    return place_in(file, line).error("bad-template", f"the template fails: {message}", hint)
