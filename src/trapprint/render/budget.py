"""Limits on work that a deck from elsewhere could make endless.

The work checks its own budget at each step: see sandbox.py and weasy/checkpoints.py.
"""

import time
import tracemalloc
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from math import inf
from typing import TypeVar

T = TypeVar("T")


class OverBudget(BaseException):
    """Not an Exception, which WeasyPrint would catch and carry on from."""


@dataclass
class _Budget:
    deadline: float  # on this thread's processor clock
    most_bytes: float
    next_look: float = 0  # on the wall clock, which is far quicker to read


_current: ContextVar[_Budget | None] = ContextVar("budget", default=None)


@contextmanager
def budget(seconds: float, megabytes: float = inf) -> Iterator[None]:
    """In this block, `check` raises OverBudget after that much processor time or memory."""
    tracing = megabytes < inf and not tracemalloc.is_tracing()
    if tracing:
        tracemalloc.start()
    most_bytes = tracemalloc.get_traced_memory()[0] + megabytes * 1_000_000
    token = _current.set(_Budget(time.thread_time() + seconds, most_bytes))
    try:
        yield
        check()  # WeasyPrint swallows even a BaseException while it draws an SVG
    finally:
        _current.reset(token)
        if tracing:
            tracemalloc.stop()


def check() -> None:
    if not (allowed := _current.get()):
        return
    if allowed.most_bytes < inf and tracemalloc.get_traced_memory()[0] > allowed.most_bytes:
        raise OverBudget
    if (now := time.monotonic()) >= allowed.next_look:
        if (left := allowed.deadline - time.thread_time()) < 0:
            raise OverBudget
        allowed.next_look = now + left  # a thread can't use time faster than it passes


def checking(items: Iterable[T]) -> Iterator[T]:
    """The same items, with a `check` before each."""
    for item in items:
        check()
        yield item
