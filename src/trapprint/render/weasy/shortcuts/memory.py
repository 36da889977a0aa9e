"""Puts the shortcuts in place of WeasyPrint's functions, and holds what they remember."""

import inspect
import os
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pkgutil import resolve_name
from typing import Any, NamedTuple, TypeAlias

_MOST_ENTRIES = 3000  # of one table

Function: TypeAlias = Callable[..., Any]
Known: TypeAlias = dict[Any, Any]


class Shortcut(NamedTuple):
    function: Function
    replaces: str
    imported_by: Sequence[str]


SHORTCUTS: list[Shortcut] = []
_in_use: ContextVar[dict[Function, Known] | None] = ContextVar("memory", default=None)


def instead_of(path: str, imported_by: Sequence[str] = ()) -> Callable[[Function], Function]:
    """Registers a shortcut for the function at `path` in WeasyPrint.

    `imported_by` names WeasyPrint's other modules that import that function by name. The shortcut
    is called with the original, a table of its own, and the original's arguments. A key of the
    table may hold the `id` of an object only if the table also holds the object. What follows from
    a style alone goes in the style's `vars`, so that it is freed with the style.
    """

    def register(function: Function) -> Function:
        SHORTCUTS.append(Shortcut(function, path, imported_by))
        return function

    return register


class Memory:
    """The shortcuts' tables for one set of fonts."""

    def __init__(self) -> None:
        self._tables: dict[Function, Known] = defaultdict(dict)

    @contextmanager
    def in_use(self) -> Iterator[None]:
        """Shortcuts are taken only in this block, so other users of WeasyPrint never meet one."""
        _install_all()
        for table in self._tables.values():
            if len(table) > _MOST_ENTRIES:
                table.clear()
        token = _in_use.set(None if os.environ.get("TRAPPRINT_SHORTCUTS") == "0" else self._tables)
        try:
            yield
        finally:
            _in_use.reset(token)


@cache
def _install_all() -> None:
    for shortcut in SHORTCUTS:
        _install(*shortcut)


def _install(shortcut: Function, path: str, imported_by: Sequence[str]) -> None:
    home, _, name = path.rpartition(".")
    holders = [resolve_name(f"weasyprint.{each}") for each in (home, *imported_by)]
    usual, tables_in_use = getattr(holders[0], name), _in_use.get
    parameters = inspect.signature(shortcut).parameters
    takes_any = any(each.kind is each.VAR_KEYWORD for each in parameters.values())

    def either(*arguments: Any, **named: Any) -> Any:
        tables = tables_in_use()
        if tables is None or (named and not takes_any and named.keys() - parameters.keys()):
            return usual(*arguments, **named)
        return shortcut(usual, tables[shortcut], *arguments, **named)

    for holder in holders:
        setattr(holder, name, either)
