"""Stops work that a deck from elsewhere could make endless."""

import ctypes
import threading
import time
import tracemalloc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from math import inf

_LOOK_EVERY, _QUIT_AFTER = 0.005, 1  # seconds


class OverBudget(BaseException):
    """Not an Exception, which WeasyPrint would catch and carry on from."""


@dataclass(frozen=True, eq=False)
class _Allowance:
    thread: int
    deadline: float
    most_bytes: float


_lock = threading.Lock()
_running: set[_Allowance] = set()
_watcher: threading.Thread | None = None  # one for all, since a thread costs more than a face


@contextmanager
def budget(seconds: float, megabytes: float = inf) -> Iterator[None]:
    """Raises OverBudget in this thread once it has used that much processor time or memory."""
    global _watcher
    tracing = megabytes < inf and not tracemalloc.is_tracing()
    if tracing:
        tracemalloc.start()
    most_bytes = tracemalloc.get_traced_memory()[0] + megabytes * 1_000_000
    allowance = _Allowance(threading.get_ident(), time.process_time() + seconds, most_bytes)
    with _lock:
        _running.add(allowance)
        if not (_watcher and _watcher.is_alive()):
            _watcher = threading.Thread(target=_watch, daemon=True)
            _watcher.start()
    try:
        yield
    finally:
        try:
            with _lock:
                _running.discard(allowance)
        finally:
            if tracing:
                tracemalloc.stop()


def _watch() -> None:
    global _watcher
    last_needed = time.monotonic()
    while True:
        time.sleep(_LOOK_EVERY)
        with _lock:
            if _running:
                last_needed = time.monotonic()
            elif time.monotonic() > last_needed + _QUIT_AFTER:
                _watcher = None
                return
            now, used = time.process_time(), tracemalloc.get_traced_memory()[0]
            for each in [
                each for each in _running if now > each.deadline or used > each.most_bytes
            ]:
                _running.remove(each)
                # Signals would do, but only in the main thread and not on Windows.
                stop = ctypes.pythonapi.PyThreadState_SetAsyncExc
                stop(ctypes.c_ulong(each.thread), ctypes.py_object(OverBudget))
