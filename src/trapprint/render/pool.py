"""Shares batches between this process and a worker for each further core."""

import concurrent.futures as futures
import os
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from contextvars import ContextVar
from queue import SimpleQueue
from typing import TYPE_CHECKING, TypeAlias

from trapprint.render.workers import Worker

if TYPE_CHECKING:
    from trapprint.render.typesetter import Batch, Finished, Typesetter

MOST_PROCESSES = 8
_WORTH_A_PROCESS = 20  # cards: fewer are typeset in the time that it takes to load WeasyPrint

_Pending: TypeAlias = "dict[int, futures.Future[Finished | None]]"  # by the batch's index
_current: ContextVar["Pool | None"] = ContextVar("pool", default=None)


def cores() -> int:
    with suppress(KeyError, ValueError):
        return max(1, int(os.environ["TRAPPRINT_JOBS"]))
    usable = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else None
    return min(MOST_PROCESSES, len(usable) if usable else os.cpu_count() or 1)


@contextmanager
def pool() -> Iterator["Pool"]:
    """This thread's pool. It stays, with all that it has loaded, until the outermost block ends."""
    if present := _current.get():
        yield present
        return
    with closing(Pool()) as new:
        token = _current.set(new)
        try:
            yield new
        finally:
            _current.reset(token)


class Pool:
    def __init__(self) -> None:
        self._typesetter: Typesetter | None = None
        self._workers: list[Worker] = []

    def start_workers(self, wanted: int) -> None:
        """Have that many live workers, if there are cores for them."""
        for worker in [each for each in self._workers if not each.is_alive()]:
            worker.close()
            self._workers.remove(worker)
        with suppress(OSError):  # with fewer it is only slower
            while len(self._workers) < min(wanted, cores() - 1):
                self._workers.append(Worker())

    def run(
        self,
        batches: Sequence["Batch"],
        done: Callable[[int, "Finished"], None],
        meanwhile: Callable[[], object],
    ) -> None:
        """Calls `meanwhile` once the workers are busy, then `done` with each index and result."""
        work = sum(batch.work for batch in batches)
        is_small = work < _WORTH_A_PROCESS
        self.start_workers(min(len(batches) - 1, work // _WORTH_A_PROCESS))
        left = dict(sorted(enumerate(batches), key=lambda each: -each[1].work))
        # A small job goes to one process only: this one, if it has WeasyPrint loaded.
        with self._offered({} if is_small and "weasyprint" in sys.modules else left) as pending:
            meanwhile()
            while pending:
                index, finished = _next_of(pending, left, may_take_back=not is_small)
                batch = left.pop(index)
                done(index, finished or self._typeset(batch))
        for index, batch in left.items():
            done(index, self._typeset(batch))

    def close(self) -> None:
        while self._workers:
            self._workers.pop().close()
        if self._typesetter:
            self._typesetter.close()

    @contextmanager
    def _offered(self, batches: Mapping[int, "Batch"]) -> Iterator[_Pending]:
        """Queues batches for the workers. A thread for each worker waits on its pipe."""
        idle: SimpleQueue[Worker] = SimpleQueue()
        for worker in self._workers:
            idle.put(worker)

        def in_a_worker(batch: "Batch") -> "Finished | None":
            worker = idle.get()
            try:
                return worker.typeset(batch)
            finally:
                idle.put(worker)

        pending: _Pending = {}
        threads = None
        try:
            # Python refuses new futures once the main thread has ended.
            with suppress(RuntimeError):
                if self._workers:
                    threads = futures.ThreadPoolExecutor(len(self._workers))
                    for index, batch in batches.items():
                        pending[index] = threads.submit(in_a_worker, batch)
            yield pending
        finally:
            if threads:
                threads.shutdown(wait=False, cancel_futures=True)
                if not all(each.done() for each in pending.values()):
                    for worker in self._workers:  # nobody wants what they are working on
                        worker.kill()
                threads.shutdown()

    def _typeset(self, batch: "Batch") -> "Finished":
        from trapprint.render.typesetter import Typesetter

        self._typesetter = self._typesetter or Typesetter()
        return self._typesetter(batch)


def _next_of(
    pending: _Pending, batches: Mapping[int, "Batch"], may_take_back: bool
) -> tuple[int, "Finished | None"]:
    """Removes one batch, and gives its result, or None if this process must typeset it."""
    while True:
        for index, future in pending.items():
            if future.done():
                return index, pending.pop(index).result()
        # A worker has worked out the styles of its batch's kind, so more of that are left to it.
        begun = {batches[index].geometry for index, each in pending.items() if each.running()}
        for index in sorted(pending, key=lambda index: batches[index].geometry in begun):
            if may_take_back and pending[index].cancel():
                del pending[index]
                return index, None
        # On Windows, Ctrl-C can't interrupt a wait that has no timeout.
        futures.wait(pending.values(), 0.1, futures.FIRST_COMPLETED)
