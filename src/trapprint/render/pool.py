"""Shares batches between this process and a worker for each further core."""

import os
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from contextvars import ContextVar
from queue import Empty, SimpleQueue
from typing import TYPE_CHECKING, TypeAlias

from trapprint.render.workers import Worker

if TYPE_CHECKING:
    from trapprint.render.typesetter import Batch, Finished, Typesetter

MOST_PROCESSES = 8
_WORTH_A_PROCESS = 20  # cards: fewer are typeset in the time that it takes to load WeasyPrint

_Results: TypeAlias = "SimpleQueue[tuple[int, Finished | None]]"
_at_work: ContextVar["Pool | None"] = ContextVar("pool", default=None)


def cores() -> int:
    with suppress(KeyError, ValueError):
        return max(1, int(os.environ["TRAPPRINT_JOBS"]))
    usable = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else None
    return min(MOST_PROCESSES, len(usable) if usable else os.cpu_count() or 1)


@contextmanager
def pool() -> Iterator["Pool"]:
    """This thread's pool. It stays, with all that it has loaded, until the outermost block ends."""
    if present := _at_work.get():
        yield present
        return
    with closing(Pool()) as new:
        token = _at_work.set(new)
        try:
            yield new
        finally:
            _at_work.reset(token)


class Pool:
    def __init__(self) -> None:
        self._typesetter: Typesetter | None = None
        self._workers: dict[Worker, threading.Thread] = {}
        self._waiting: SimpleQueue[tuple[int, Batch, _Results] | None] = SimpleQueue()

    def hire(self, wanted: int) -> None:
        """Have that many workers, if there are cores for them."""
        for worker in [each for each, feeder in self._workers.items() if not feeder.is_alive()]:
            worker.kill()
            worker.clear_away()
            del self._workers[worker]
        with suppress(OSError):  # with fewer it is only slower
            while len(self._workers) < min(wanted, cores() - 1):
                worker = Worker()
                feeder = threading.Thread(target=self._feed, args=[worker], daemon=True)
                feeder.start()
                self._workers[worker] = feeder

    def run(
        self,
        batches: Sequence["Batch"],
        done: Callable[[int, "Finished"], None],
        meanwhile: Callable[[], object],
    ) -> None:
        """Calls `meanwhile` once the workers are busy, then `done` with each index and result."""
        work = sum(batch.work for batch in batches)
        is_small = work < _WORTH_A_PROCESS
        if is_small and "weasyprint" in sys.modules:
            meanwhile()
            for index, batch in enumerate(batches):
                done(index, self._typeset(batch))
            return
        results: _Results = SimpleQueue()
        for index in sorted(range(len(batches)), key=lambda index: -batches[index].work):
            self._waiting.put((index, batches[index], results))
        try:
            self.hire(min(len(batches) - 1, work // _WORTH_A_PROCESS))
            meanwhile()
            for _ in batches:
                index, finished = self._next(results, lend_a_hand=not is_small)
                done(index, finished or self._typeset(batches[index]))
        finally:
            while self._take():
                pass

    def close(self) -> None:
        for worker in self._workers:
            worker.kill()
            self._waiting.put(None)
        for worker, feeder in self._workers.items():
            feeder.join()
            worker.clear_away()
        if self._typesetter:
            self._typesetter.close()

    def _next(self, results: _Results, lend_a_hand: bool) -> tuple[int, "Finished | None"]:
        """A worker's result, or the index of a batch for this process to typeset."""
        while True:
            alone = not any(feeder.is_alive() for feeder in self._workers.values())
            if results.empty() and (lend_a_hand or alone) and (taken := self._take()):
                return taken[0], None
            with suppress(Empty):
                return results.get(timeout=0.1)

    def _take(self) -> "tuple[int, Batch, _Results] | None":
        try:
            return self._waiting.get_nowait()
        except Empty:
            return None

    def _typeset(self, batch: "Batch") -> "Finished":
        from trapprint.render.typesetter import Typesetter

        self._typesetter = self._typesetter or Typesetter()
        return self._typesetter(batch)

    def _feed(self, worker: Worker) -> None:
        while taken := self._waiting.get():
            index, batch, results = taken
            results.put((index, finished := worker.typeset(batch)))
            if finished is None:
                return
