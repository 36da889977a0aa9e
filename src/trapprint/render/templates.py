"""Finds and runs Jinja templates: the bundled ones, and the GM's own in a sandbox."""

import traceback
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import jinja2
from jinja2 import nodes
from markupsafe import Markup

from trapprint.files.bundled import TEMPLATES
from trapprint.files.digests import settled_stamp
from trapprint.files.paths import is_inside
from trapprint.files.text import decode
from trapprint.files.themes import Theme, default_theme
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


@lru_cache(maxsize=16)
def _environment(folders: tuple[Path, ...], theme: Theme) -> Sandbox:
    """It also finds the other themes' files, as "color/card.html"."""
    loader = _Loader([*(each.folder for each in theme.layers[::-1]), TEMPLATES])
    return Sandbox(loader, folders + theme.own_folders, theme.own.templates if theme.own else {})


def own_templates_used(design: Design, theme: Theme) -> set[Path]:
    return _environment(design.folders, theme).own_templates


def has_template(name: str, design: Design, theme: Theme) -> bool:
    return name in _bundled_names(theme) or name in _environment(design.folders, theme).replaced


@lru_cache(maxsize=16)
def _bundled_names(theme: Theme) -> frozenset[str]:
    folders = [each.folder for each in theme.layers]
    return frozenset(jinja2.FileSystemLoader(folders).list_templates())


def unseen_parts(template: File, design: Design) -> Iterator[Problem]:
    """What a template that extends the bundled card has, and Jinja would pass over in silence."""
    environment = _environment(design.folders, default_theme())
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
    template: str | File, design: Design, theme: Theme, variables: Mapping[str, Any]
) -> Markup:
    """Raises DeckError, with the line, if the GM's own template fails."""
    environment = _environment(design.folders, theme)
    if isinstance(template, str) and not environment.replaced:
        return Markup(environment.get_template(template).render(variables))
    own = template if isinstance(template, File) else environment.replaced.get(template)
    _load_decoder()
    try:
        with budget(MOST_SECONDS, MOST_MEGABYTES):
            name = f"{OWN}{own.path}" if own else str(template)
            html = environment.get_template(name).render(variables)
        if len(html) > MOST_OUTPUT:
            raise too_much()
    except DeckError:  # from an ornament, and placed already
        raise
    except (Exception, OverBudget) as error:  # a template can raise anything that Python can
        blamed = own or next(iter(environment.replaced.values()))
        raise DeckError([_template_problem(error, blamed, environment)]) from None
    return Markup(html)


@cache
def _load_decoder() -> None:
    """Its import must not count against a template, and is far slower inside a budget."""
    decode(b"")


def _template_problem(error: BaseException, template: File, environment: Sandbox) -> Problem:
    path, line = template.path, 1
    for frame in traceback.extract_tb(error.__traceback__):
        where = Path(frame.filename)
        if where.suffix != ".py" and where.is_absolute() and is_inside(where, environment.folders):
            path, line = (
                (path, line) if where.is_relative_to(TEMPLATES) else (where, frame.lineno or 1)
            )
    known = (template, *environment.replaced.values())
    file = next((each for each in known if each.path == path), File(path.name, path))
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
