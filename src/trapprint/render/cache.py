"""Keeps typeset batches between builds. Whatever goes wrong here only costs time."""

import json
import sqlite3
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from functools import cache
from pathlib import Path

from trapprint.files.digests import digest, file_digest
from trapprint.model.problems import NOWHERE, Problem
from trapprint.model.sizes import Rect
from trapprint.render.cache_folder import cache_file
from trapprint.render.typesetter import Finished, Outcome

MOST_BYTES = 200_000_000
LONGEST_WAIT = 1.0  # seconds; another build holds the lock for only a moment at a time
_TABLES = """
    PRAGMA auto_vacuum = FULL;
    PRAGMA synchronous = OFF;
    CREATE TABLE IF NOT EXISTS batches (
        digest TEXT PRIMARY KEY, used REAL, size INTEGER, about TEXT, pdf BLOB);
    CREATE TABLE IF NOT EXISTS pieces (key TEXT PRIMARY KEY, batch TEXT);
"""
_waited_for: set[Path] = set()  # caches that stayed locked, which are now tried with no wait


def recall(keys: Sequence[str], notes: list[Problem]) -> dict[str, tuple[bytes, Outcome]]:
    """The PDF and outcome of each of `keys` that is kept, and whose files are as they were."""
    found: dict[str, tuple[bytes, Outcome]] = {}
    with _database(notes) as database:
        query = "SELECT batch FROM pieces WHERE key IN (SELECT value FROM json_each(?))"
        homes = Counter(batch for (batch,) in database.execute(query, [json.dumps(keys)]))
        read = cache(file_digest)
        # Each batch brings its own fonts, so faces from very many would swell the finished PDF.
        for name, _ in homes.most_common(12 + len(keys) // 10):
            for about, pdf in database.execute(
                "SELECT about, pdf FROM batches WHERE digest = ?", [name]
            ):
                if digest(str(about).encode() + bytes(pdf)) != name:
                    raise sqlite3.DatabaseError("a batch is damaged")
                stored = json.loads(about)
                if all(read(Path(path)) == before for path, before in stored["files"].items()):
                    found |= {
                        key: (pdf, _outcome(**each)) for key, each in stored["outcomes"].items()
                    }
            database.execute("UPDATE batches SET used = ? WHERE digest = ?", [time.time(), name])
    return found


def remember(keys: Sequence[str], finished: Finished, notes: list[Problem]) -> None:
    stored = {
        "files": {str(path): content for path, content in finished.files_read.items()},
        "outcomes": dict(zip(keys, finished.outcomes, strict=True)),
    }
    about = json.dumps(stored, default=vars)
    name = digest(about.encode() + finished.pdf)
    row = [name, time.time(), len(about) + len(finished.pdf), about, finished.pdf]
    with _database(notes) as database:
        database.execute("REPLACE INTO batches VALUES (?, ?, ?, ?, ?)", row)
        database.executemany("REPLACE INTO pieces VALUES (?, ?)", [(key, name) for key in keys])
        oldest = """
            DELETE FROM batches WHERE digest IN (SELECT digest FROM (
                SELECT digest, SUM(size) OVER (ORDER BY used DESC) AS total FROM batches
            ) WHERE total > ?)"""
        if database.execute(oldest, [MOST_BYTES]).rowcount:
            database.execute("DELETE FROM pieces WHERE batch NOT IN (SELECT digest FROM batches)")


def _outcome(
    first_page: int,
    text_areas: list[list[float] | None],
    icon_authors: list[str],
    problems: list[dict[str, str]],
    pictures: list[dict[str, float]],
) -> Outcome:
    areas = [Rect(*area) if area else None for area in text_areas]
    found = [Problem(**each) for each in problems]  # type: ignore[arg-type]
    return Outcome(first_page, areas, icon_authors, found, pictures)


@contextmanager
def _database(notes: list[Problem]) -> Iterator[sqlite3.Connection]:
    """One transaction. Its failure is swallowed; `notes` is told of another process's lock."""
    path, database, is_on_disk = cache_file(), None, True
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        database = sqlite3.connect(path, timeout=0 if path in _waited_for else LONGEST_WAIT)
        database.executescript(_TABLES)
    except (OSError, sqlite3.Error) as error:
        if database:
            database.close()
            _after_failure(path, error, notes)
        database, is_on_disk = sqlite3.connect(":memory:"), False
        database.executescript(_TABLES)
    try:
        with closing(database):
            with database:
                yield database
            if is_on_disk and database.total_changes:
                _waited_for.discard(path)
    except (sqlite3.Error, TypeError) as error:
        _after_failure(path, error, notes)


def _after_failure(path: Path, error: Exception, notes: list[Problem]) -> None:
    """Notes a locked cache, and throws a damaged one away."""
    name = getattr(error, "sqlite_errorname", "")
    if name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
        _waited_for.add(path)
        message = "another program has locked the cache, so this went on without it"
        hint = f"the cards are the same; for faster builds, close whatever has {path} open"
        notes.append(NOWHERE.note("cache-locked", message, hint))
    elif not name.startswith(("SQLITE_FULL", "SQLITE_READONLY")):
        with suppress(OSError):
            path.unlink()
