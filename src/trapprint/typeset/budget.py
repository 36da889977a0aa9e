"""Stops work that a deck from elsewhere could make endless."""

import ctypes
import threading
import time
import tracemalloc
from collections.abc import Iterator
from contextlib import contextmanager


class OverBudget(BaseException):
    """Not an Exception, which WeasyPrint would catch and carry on from."""


@contextmanager
def budget(seconds: float, megabytes: int | None = None) -> Iterator[None]:
    """Raises OverBudget in this thread once it has used that much processor time or memory."""
    worker, finished, lock = threading.get_ident(), threading.Event(), threading.Lock()
    deadline = time.process_time() + seconds
    tracing = megabytes is not None and not tracemalloc.is_tracing()
    if tracing:
        tracemalloc.start()
    most_bytes = tracemalloc.get_traced_memory()[0] + (megabytes or 10**9) * 1_000_000

    def watch() -> None:
        while not finished.wait(0.005 if megabytes else 0.25):
            if time.process_time() > deadline or tracemalloc.get_traced_memory()[0] > most_bytes:
                with lock:
                    if not finished.is_set():
                        # Signals would do, but only in the main thread and not on Windows.
                        stop = ctypes.pythonapi.PyThreadState_SetAsyncExc
                        stop(ctypes.c_ulong(worker), ctypes.py_object(OverBudget))
                return

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield
    finally:
        try:
            with lock:
                finished.set()
            watcher.join()
        finally:
            if tracing:
                tracemalloc.stop()
