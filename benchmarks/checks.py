"""How the cost of `check` grows with a deck, and what a locked cache costs a build."""

import argparse
import gc
import sqlite3
import sys
import tempfile
import time
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median

from measuring import cost_of, in_turns, show, trapprint

from trapprint import load

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from loader.large_decks import LARGE_DECKS, write_deck

SMALL, LARGE = 250, 2500


def cpu_to_check(deck: Path) -> float:
    """Within this process, since starting one would hide the growth."""
    gc.collect()
    start = time.process_time()
    load(deck)
    return time.process_time() - start


def growth(folder: Path, kinds: list[str], rounds: int) -> None:
    print(f"| Deck | {SMALL}, CPU s | {LARGE:,}, CPU s | Ratio |\n|---|--:|--:|--:|")
    for kind in kinds:
        first, *decks = (write_deck(kind, n, folder / f"{kind} {n}") for n in (2, SMALL, LARGE))
        load(first)
        small, large = in_turns({d: partial(cpu_to_check, d) for d in decks}, rounds).values()
        ratios = [more / less for less, more in zip(small, large, strict=True)]
        spread = f"{median(ratios):.1f} ({min(ratios):.1f} to {max(ratios):.1f})"
        print(f"| {kind} | {median(small):.2f} | {median(large):.2f} | {spread} |", flush=True)


def locked_cache(folder: Path, rounds: int) -> None:
    deck, cache = folder / "cards.yaml", folder / "faces.sqlite"
    deck.write_text("cards:\n" + "".join(f"  Card {n}: Text {n}.\n" for n in range(100)))

    def build(is_locked: bool):
        cache.unlink(missing_ok=True)
        with closing(sqlite3.connect(cache)) as other:
            if is_locked:
                other.execute("BEGIN EXCLUSIVE")
            command = trapprint("build", deck, "-o", folder)
            return cost_of(command, folder / "cards.pdf", {"TRAPPRINT_CACHE": str(folder)})

    tries = {"empty cache": partial(build, False), "locked cache": partial(build, True)}
    show("100 cards", in_turns(tries, rounds), "empty cache")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--deck", action="append", choices=LARGE_DECKS, help="just this one")
    arguments = parser.parse_args()
    gc.set_threshold(100_000, 2, 2)  # as the program does
    with tempfile.TemporaryDirectory() as scratch:
        growth(Path(scratch), arguments.deck or list(LARGE_DECKS), arguments.rounds)
        if not arguments.deck:
            locked_cache(Path(scratch), arguments.rounds)
