"""The complete deck: cold, after an edit, and unchanged.

python benchmarks/rebuilds.py [--rounds 3]
"""

import argparse
import itertools
import shutil
import tempfile
from pathlib import Path

from measuring import cost_of, in_turns, show, trapprint

from trapprint.files.bundled import DECKS

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    rounds = parser.parse_args().rounds
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(shutil.copytree(DECKS, Path(scratch, "decks")))
        cache, edits = folder / "cache", itertools.count()

        def build(**env):
            command = trapprint("build", folder / "complete.yaml", "-o", folder)
            return cost_of(command, folder / "complete.pdf", {"TRAPPRINT_CACHE": str(cache), **env})

        def cold(**env):
            shutil.rmtree(cache, ignore_errors=True)
            return build(**env)

        def edited():
            options = folder / "card-game/options.yaml"
            with options.open("a", encoding="utf-8") as file:
                file.write(f"    subtitle: Edit {next(edits)}\n")
            cost = build()
            shutil.copy(DECKS / "card-game/options.yaml", options)
            return cost

        tries = {
            "cold, on one core, with no shortcuts": lambda: cold(
                TRAPPRINT_JOBS="1", TRAPPRINT_SHORTCUTS="0"
            ),
            "cold, on one core": lambda: cold(TRAPPRINT_JOBS="1"),
            "cold": cold,
            "unchanged": build,
            "one card edited": edited,
        }
        show("The complete deck", in_turns(tries, rounds), against="cold")
