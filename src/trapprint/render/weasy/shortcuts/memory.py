"""Puts shortcuts in place, and holds what they remember."""

import inspect
import os
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pkgutil import resolve_name
from typing import Any, TypeAlias

import weasyprint

CHECKED_RELEASE = "70.0"
_MOST_ENTRIES = 3000  # of one table

Function: TypeAlias = Callable[..., Any]
Known: TypeAlias = dict[Any, Any]

_in_use: ContextVar[dict[Function, Known] | None] = ContextVar("memory", default=None)


def are_taken() -> bool:
    """The shortcuts were checked against one release's source. Any other does all its own work."""
    is_checked = weasyprint.__version__ == CHECKED_RELEASE
    return is_checked and os.environ.get("TRAPPRINT_SHORTCUTS") != "0"


class Memory:
    """For one set of stylesheets and fonts. Other users of WeasyPrint never meet a shortcut."""

    def __init__(self) -> None:
        self._tables: dict[Function, Known] = defaultdict(dict)

    @contextmanager
    def in_use(self) -> Iterator[None]:
        for table in self._tables.values():
            if len(table) > _MOST_ENTRIES:
                table.clear()
        token = _in_use.set(self._tables if are_taken() else None)
        try:
            yield
        finally:
            _in_use.reset(token)


def instead_of(path: str) -> Callable[[Function], Function]:
    """Calls a shortcut with the usual function, a table of its own, and the usual arguments.

    A call with a keyword that it lacks goes to the usual function.
    A key may hold the `id` of an object only if the table also holds the object.
    """

    def install(shortcut: Function) -> Function:
        home, _, name = f"weasyprint.{path}".rpartition(".")
        owner = resolve_name(home)
        usual, tables_in_use = getattr(owner, name), _in_use.get
        parameters = inspect.signature(shortcut).parameters
        takes_any = any(each.kind is each.VAR_KEYWORD for each in parameters.values())

        def either(*arguments: Any, **named: Any) -> Any:
            tables = tables_in_use()
            if tables is None or (named and not takes_any and named.keys() - parameters.keys()):
                return usual(*arguments, **named)
            return shortcut(usual, tables[shortcut], *arguments, **named)

        importers = [each for key, each in sys.modules.items() if key.startswith("weasyprint.")]
        for holder in (owner, *(each for each in importers if vars(each).get(name) is usual)):
            setattr(holder, name, either)
        return shortcut

    return install
