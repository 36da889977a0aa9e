"""Finds and runs Jinja templates: the bundled ones, and the GM's own in a sandbox."""

import traceback
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
from jinja2 import nodes
from markupsafe import Markup

from trapprint.files.bundled import TEMPLATES
from trapprint.files.digests import settled_stamp
from trapprint.files.paths import is_inside
from trapprint.files.text import decode
from trapprint.files.themes import themes
from trapprint.model.piece import Design, File
from trapprint.model.problems import DeckError, Invalid, Problem, suggestion
from trapprint.render.budget import OverBudget, budget
from trapprint.render.own_files import place_in, read_own_text
from trapprint.render.sandbox import MOST_OUTPUT, OWN, Sandbox, too_much

MOST_SECONDS, MOST_MEGABYTES = 2, 50  # for one face
_EXTENDABLE = ("card.html", "trap/trap.html")


class _Loader(jinja2.FileSystemLoader):
    def get_source(
        self, environment: jinja2.Environment, template: str
    ) -> tuple[str, str, Callable[[], bool]]:
        if not template.startswith(OWN):
            return super().get_source(environment, template)
        path = Path(template.removeprefix(OWN))
        stamp, source = settled_stamp(path), read_own_text(path)

        def is_unchanged() -> bool:
            return bool(stamp and stamp == settled_stamp(path)) or read_own_text(path) == source

        return source, str(path), is_unchanged


@cache
def _environments(folders: tuple[Path, ...]) -> dict[str, Sandbox]:
    """An environment for each theme. Each also finds the others' files, as "color/card.html"."""
    return {
        name: Sandbox(_Loader([*(each.folder for each in theme.layers[::-1]), TEMPLATES]), folders)
        for name, theme in themes().items()
    }


def own_templates_used(design: Design) -> set[Path]:
    return {path for each in _environments(design.folders).values() for path in each.own_templates}


def unseen_parts(template: File, design: Design) -> Iterator[Problem]:
    """What a template that extends the bundled card has, and Jinja would pass over in silence."""
    environment, *_ = _environments(design.folders).values()
    try:
        tree = environment.parse(read_own_text(template.path))
    except (jinja2.TemplateError, RecursionError):
        return  # reported when it is run
    parent = tree.find(nodes.Extends)
    name = getattr(parent and parent.template, "value", "")
    if name not in _EXTENDABLE or environment.join_path(name, f"{OWN}{template.path}") != name:
        return
    known = list(environment.get_template(name).blocks)
    for node in tree.body:
        if isinstance(node, nodes.Block) and node.name not in known:
            message = f'the card has no block "{node.name}", so this is never printed'
            yield place_in(template, node.lineno).error(
                "bad-template", message, suggestion(node.name, known)
            )
        elif isinstance(node, nodes.Output) and any(
            getattr(n, "data", "x").strip() for n in node.nodes
        ):
            message, hint = (
                "this is outside every block, so it is never printed",
                "move it into a block",
            )
            yield place_in(template, node.lineno).error("bad-template", message, hint)


def render(
    template: str | File, design: Design, theme: str, variables: Mapping[str, Any]
) -> Markup:
    """Raises DeckError, with the line, if the GM's own template fails."""
    environment = _environments(design.folders)[theme]
    if isinstance(template, str):
        return Markup(environment.get_template(template).render(variables))
    _load_decoder()
    try:
        with budget(MOST_SECONDS, MOST_MEGABYTES):
            html = environment.get_template(f"{OWN}{template.path}").render(variables)
        if len(html) > MOST_OUTPUT:
            raise too_much()
    except (Exception, OverBudget) as error:  # a template can raise anything that Python can
        raise DeckError([_template_problem(error, template, design)]) from None
    return Markup(html)


@cache
def _load_decoder() -> None:
    """Its import must not count against a template, and is far slower inside a budget."""
    decode(b"")


def _template_problem(error: BaseException, template: File, design: Design) -> Problem:
    path, line = template.path, 1
    for frame in traceback.extract_tb(error.__traceback__):
        where = Path(frame.filename)
        if where.suffix != ".py" and where.is_absolute() and is_inside(where, design.folders):
            path, line = (
                (path, line) if where.is_relative_to(TEMPLATES) else (where, frame.lineno or 1)
            )
    file = template if path == template.path else File(path.name, path)
    hint = "docs/design.md lists the blocks and variables"
    code = "bad-template"
    if isinstance(error, OverBudget | MemoryError | OverflowError):
        error = too_much()
    if isinstance(error, Invalid):
        message, hint = error.message, error.hint
        code = error.code if error.code == "too-big" else code
    elif isinstance(error, jinja2.TemplateNotFound):
        message, hint = f'there is no template "{error.name}"', "put it beside this one"
    elif isinstance(error, RecursionError):
        message = "it calls itself without end"
    else:
        message = getattr(error, "message", None) or str(error)
    return place_in(file, line).error(code, f"the template fails: {message}", hint)
