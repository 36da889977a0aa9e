"""Shares batches between this process and one more for each further core.

The workers are plain subprocesses. multiprocessing's would run the caller's script again under
spawn, and are not safe under fork once the caller has threads.
"""

import os
import pickle
import queue
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing, suppress

from trapprint.typeset.batch import Batch, Finished, Typesetter

MOST_PROCESSES = 8
_PIECES_WORTH_A_WORKER = 20  # fewer are typeset before a worker has started
_START = (
    "import sys; sys.path[:] = sys.argv[1:]; from trapprint.typeset.workers import serve; serve()"
)


def cores() -> int:
    with suppress(KeyError, ValueError):
        return max(1, int(os.environ["TRAPPRINT_JOBS"]))
    usable = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else None
    return min(MOST_PROCESSES, len(usable) if usable else os.cpu_count() or 1)


def run_batches(batches: Sequence[Batch], done: Callable[[int, Finished], None]) -> None:
    """Calls `done` in this thread with each batch's index and result, in any order."""
    waiting: queue.SimpleQueue[int] = queue.SimpleQueue()
    results: queue.SimpleQueue[tuple[int, Finished | None]] = queue.SimpleQueue()
    for index in range(len(batches)):
        waiting.put(index)
    work = sum(len(batch.pieces) * (6 if batch.stage.is_page else 1) for batch in batches)
    helpers = min(cores() - 1, len(batches) - 1, work // _PIECES_WORTH_A_WORKER)

    with ExitStack() as running:
        typesetter = running.enter_context(closing(Typesetter()))
        with suppress(OSError):  # with no workers it is only slower
            for _ in range(helpers):
                _start_worker(running, batches, waiting, results)
        for _ in batches:
            try:
                index, finished = results.get_nowait()
            except queue.Empty:
                try:
                    index, finished = waiting.get_nowait(), None
                except queue.Empty:
                    index, finished = results.get()
            done(index, finished or typesetter(batches[index]))


def _start_worker(
    running: ExitStack,
    batches: Sequence[Batch],
    waiting: "queue.SimpleQueue[int]",
    results: "queue.SimpleQueue[tuple[int, Finished | None]]",
) -> None:
    # WeasyPrint leaves fonts in the temporary folder if it is killed, so give it one of its own.
    scratch = running.enter_context(
        tempfile.TemporaryDirectory(prefix="trapprint-", ignore_cleanup_errors=True)
    )
    # -P, and no "" in its path: a deck's folder may be the current one, and must supply no code.
    worker = subprocess.Popen(
        [sys.executable, "-P", "-c", _START, *filter(None, sys.path)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | dict.fromkeys(("TMPDIR", "TEMP", "TMP"), scratch),
    )

    def feed() -> None:
        assert worker.stdin and worker.stdout
        with suppress(queue.Empty):
            while True:
                index = waiting.get_nowait()
                try:
                    pickle.dump(batches[index], worker.stdin)
                    worker.stdin.flush()
                    results.put((index, pickle.load(worker.stdout)))
                except Exception:  # whatever ended it, this process will typeset the batch
                    results.put((index, None))
                    return

    feeder = threading.Thread(target=feed, daemon=True)

    def stop() -> None:
        worker.kill()
        feeder.join()
        with suppress(OSError, ValueError):
            worker.communicate()

    feeder.start()
    running.callback(stop)


def serve() -> None:
    """A worker's life: batches in, results out, until its pipe closes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # its parent stops it
    pipe, sys.stdout = sys.stdout.buffer, sys.stderr
    typesetter = Typesetter()
    with suppress(EOFError):
        while True:
            pickle.dump(typesetter(pickle.load(sys.stdin.buffer)), pipe)
            pipe.flush()
