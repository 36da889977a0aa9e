"""A process that typesets batches for this one.

It is a plain subprocess, since no library's process pool will do. ProcessPoolExecutor's processes
run the caller's script again under spawn, and are not safe under fork once the caller has threads.
loky's avoid both, but it starts two resource trackers with `python -c`, which imports from the
current folder, and that may be a stranger's deck. In both, one dead process breaks the whole pool.
"""

import gc
import os
import pickle
import signal
import subprocess
import sys
from contextlib import suppress
from typing import TYPE_CHECKING

from trapprint.files.scratch import Scratch

if TYPE_CHECKING:
    from trapprint.render.typesetter import Batch, Finished

_START = (
    "import sys; sys.path[:] = sys.argv[1:]; from trapprint.render.workers import serve; serve()"
)


class Worker:
    def __init__(self) -> None:
        """Raises OSError if it can't be started."""
        # WeasyPrint leaves fonts in the temporary folder if it is killed, so it gets its own.
        self._scratch = Scratch.temporary()
        # -P, and no "" in its path: a deck's folder may be the current one, and supplies no code.
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _START, *filter(None, sys.path)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | dict.fromkeys(("TMPDIR", "TEMP", "TMP"), str(self._scratch.path)),
        )

    def typeset(self, batch: "Batch") -> "Finished | None":
        """None if the process has ended, for whatever reason."""
        assert self._process.stdin and self._process.stdout
        try:
            pickle.dump(batch, self._process.stdin)
            self._process.stdin.flush()
            finished: Finished = pickle.load(self._process.stdout)
        except Exception:
            self.kill()  # if it still lives, its pipe is out of step
            return None
        return finished

    def is_alive(self) -> bool:
        return self._process.poll() is None

    def kill(self) -> None:
        self._process.kill()
        self._process.wait()

    def close(self) -> None:
        """Ends the process and removes its files. No thread may still be in `typeset`."""
        self.kill()
        with suppress(OSError, ValueError):
            self._process.communicate()
        self._scratch.close()


def serve() -> None:
    """Runs in the worker: reads batches and writes results until its pipe closes."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # its parent stops it
    # Under PYTHONUNBUFFERED, `sys.stdout.buffer` would cut a write short at Ctrl-Z.
    pipe, sys.stdout = os.fdopen(sys.stdout.fileno(), "wb", closefd=False), sys.stderr
    gc.set_threshold(500_000, 2, 2)
    from trapprint.files.text import decode
    from trapprint.render.typesetter import Typesetter, engine_class

    # Their libraries are loaded now, while its parent is still reading the deck.
    engine_class()
    decode(b"")
    gc.freeze()
    typesetter = Typesetter()
    with suppress(EOFError):
        while True:
            pickle.dump(typesetter(pickle.load(sys.stdin.buffer)), pipe)
            pipe.flush()
