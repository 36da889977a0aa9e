"""The one thread that typesets and draws, since neither Pango nor PDFium may be shared."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from enum import IntEnum
from heapq import heappop, heappush
from itertools import count
from typing import Any, TypeVar

from trapprint.render.pool import pool

T = TypeVar("T")


class Urgency(IntEnum):
    PICTURE = 0  # a few milliseconds each
    RELOAD = 1  # before any request that would read the old deck
    REQUEST = 2
    BACKLOG = 3


class Stopped(Exception):
    """The preview is closing."""


class RenderThread:
    def __init__(self) -> None:
        self._jobs: list[tuple[Urgency, int, Callable[[], Any], Future[Any]]] = []
        self._turns = count()
        self._changed = threading.Condition()
        self.stopped = False
        self._thread = threading.Thread(target=self._run, name="preview renderer", daemon=True)
        self._thread.start()

    def submit(self, urgency: Urgency, job: Callable[[], T]) -> Future[T]:
        future: Future[T] = Future()
        with self._changed:
            if self.stopped:
                future.set_exception(Stopped())
            else:
                heappush(self._jobs, (urgency, next(self._turns), job, future))
                self._changed.notify()
        return future

    def checkpoint(self, *progress: int) -> None:
        """Passed as a long job's progress callback, it ends that job when the preview closes."""
        if self.stopped:
            raise Stopped

    def stop(self) -> None:
        with self._changed:
            self.stopped = True
            self._changed.notify()

    def join(self) -> None:
        self._thread.join()

    @pool()  # kept open, so that a save finds the stylesheets and fonts loaded
    def _run(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._jobs or self.stopped)
                if not self._jobs:
                    return
                *_, job, future = heappop(self._jobs)
            if future.set_running_or_notify_cancel():
                try:
                    self.checkpoint()
                    future.set_result(job())
                except Exception as error:
                    future.set_exception(error)
