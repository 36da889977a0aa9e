"""Everyday commands, beside an earlier checkout. Needs Linux or macOS.

git worktree add ../first-release 52d017a
python benchmarks/first_release.py ../first-release [--rounds 3] [--traps 1000]
"""

import argparse
import compileall
import random
import shutil
import tempfile
from contextlib import chdir
from functools import partial
from pathlib import Path

from measuring import cost_of, in_turns, show, trapprint
from rivals import WORDS


def write_traps(path: Path, count: int) -> None:
    """Card-game traps that both releases print as one card each."""
    chance = random.Random(1)
    traps = (
        f"  Trap {number}:\n"
        f"    type: {chance.choice(['pit', 'melee', 'ranged', 'magical'])}\n"
        f"    difficulty: {chance.randint(10, 30)}\n"
        f"    conceal: {chance.randint(12, 30)}\n"
        f"    to hit: +{chance.randint(2, 12)}\n"
        f"    damage: {chance.randint(1, 8)}d6\n"
        f"    text: {' '.join(chance.choices(WORDS.split(), k=chance.randint(10, 30)))}.\n"
        for number in range(count)
    )
    path.write_text(f"traps:\n{''.join(traps)}")


def run(source: Path, home: Path, typed: str, is_cold: bool):
    if is_cold:
        shutil.rmtree(home, ignore_errors=True)
    home.mkdir(exist_ok=True)
    with chdir(home):
        env = {"PYTHONPATH": str(source), "TRAPPRINT_CACHE": str(home / "cache")}
        return cost_of(trapprint(*typed.split()), None, env)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("earlier", type=Path)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--traps", type=int, default=1000)
    given = parser.parse_args()
    checkouts = {"earlier": given.earlier.resolve(), "now": Path(__file__).resolve().parents[1]}
    for checkout in checkouts.values():
        compileall.compile_dir(checkout / "src", quiet=1)

    with tempfile.TemporaryDirectory() as scratch:
        write_traps(Path(scratch, "many.yaml"), given.traps)
        # Whether each starts with nothing cached, and its rounds.
        commands = {
            "--help": (False, 3 * given.rounds),
            "check traps": (False, 3 * given.rounds),
            "build complete": (False, 3 * given.rounds),
            "build": (True, given.rounds),
            "build ../many.yaml": (True, 1),
        }
        for typed, (is_cold, rounds) in commands.items():
            tries = {
                name: partial(run, checkout / "src", Path(scratch, name), typed, is_cold)
                for name, checkout in checkouts.items()
            }
            in_turns(tries, 0 if is_cold else 1)
            show(f"`{typed}`", in_turns(tries, rounds), against="earlier")
