"""Books of 50 and of 500 traps, each with a roll table that names them all.

python benchmarks/book.py [--rounds 1]
"""

import argparse
import tempfile
from functools import partial
from pathlib import Path

from measuring import cost_of, in_turns, show, trapprint

TRAP = """  Pit {}:
    level: {}
    read aloud: The dust here lies undisturbed.
    trigger: Someone steps on the lid.
    detect: DC 14 Wisdom (Perception)
    save: DC 15 Dexterity
    damage: 11 (2d10) piercing
    effect: {}
"""


def book_of(count: int, folder: Path):
    deck = folder / f"{count}.yaml"
    numbers = range(1, count + 1)
    traps = (TRAP.format(n, 1 + n % 20, "The floor gives way. " * (3 + n % 17)) for n in numbers)
    rows = (f"    {n}: Pit {n}\n" for n in numbers)
    table = f"tables:\n  Any:\n    roll: d{count}\n{''.join(rows)}"
    deck.write_text(f"system: stat-block\ngame: 5e\ntraps:\n{''.join(traps)}{table}", "utf-8")
    command = trapprint("book", deck, "-o", folder, "--no-cache")
    return partial(cost_of, command, folder / f"{count}-book.pdf", {"TRAPPRINT_JOBS": "1"})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=1)
    with tempfile.TemporaryDirectory() as scratch:
        tries = {f"{count} traps": book_of(count, Path(scratch)) for count in (50, 500)}
        show("Book", in_turns(tries, parser.parse_args().rounds), "50 traps")
