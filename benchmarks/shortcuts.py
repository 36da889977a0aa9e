"""What each shortcut saves: the CPU time of a cold build on one core, with that one left out.

python benchmarks/shortcuts.py [--rounds 3] [NAME ...]

A NAME is a module of render/weasy/shortcuts/ or one function of it, such as `lines._strut`. Join
names with + to leave them out together. The default is each module in turn.
"""

import argparse
import sys
import tempfile
from pathlib import Path
from statistics import median

from measuring import cpu_in_slices
from rivals import write_inputs

from trapprint.cli import run
from trapprint.render.typesetter import engine_class


def shortcuts() -> list:
    engine_class()
    from trapprint.render.weasy.shortcuts.memory import SHORTCUTS

    return SHORTCUTS


def names_of(shortcut) -> tuple[str, str]:
    module = shortcut.function.__module__.rpartition(".")[2]
    return module, f"{module}.{shortcut.function.__name__}"


def build_without(names: str) -> None:
    """Runs in a process of its own, with trapprint's arguments."""
    left_out = set(names.split("+"))
    shortcuts()[:] = [each for each in shortcuts() if left_out.isdisjoint(names_of(each))]
    if "defaults" in left_out:  # styles.py also calls it directly
        from trapprint.render.weasy.shortcuts import defaults

        defaults.fill = lambda style, declared: None
    run()


def extra_time(deck, names: list[str], scratch: str) -> list[float]:
    """For each name, how much longer the build takes without it."""
    code = "import sys, shortcuts; shortcuts.build_without(sys.argv.pop(1))"
    commands = [
        [sys.executable, "-c", code, name, "build", deck, "--no-cache", "-o", f"{scratch}/{number}"]
        for number, name in enumerate(["nothing", *names])
    ]
    whole, *others = cpu_in_slices(commands, Path(__file__).parent, {"TRAPPRINT_JOBS": "1"})
    return [seconds / whole - 1 for seconds in others]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    # Leaving out nothing a second time shows the noise.
    names = [*(arguments.names or sorted({names_of(each)[0] for each in shortcuts()})), "nothing"]
    with tempfile.TemporaryDirectory() as scratch:
        write_inputs(Path(scratch), 250)
        for title, deck in {"complete": "complete", "plain cards": f"{scratch}/deck.yaml"}.items():
            rounds = [extra_time(deck, names, scratch) for _ in range(arguments.rounds)]
            print(f"\n| Left out | More CPU time, {title} |\n|---|--:|")
            for name, extra in zip(names, zip(*rounds, strict=True), strict=True):
                spread = f"({min(extra):.1%} to {max(extra):.1%})"
                print(f"| {name} | {median(extra):.1%} {spread} |", flush=True)
