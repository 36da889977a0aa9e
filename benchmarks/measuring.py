"""Runs a command and reports what it cost. Needs Linux or macOS."""

import compileall
import os
import subprocess
import sys
import time
from dataclasses import astuple, dataclass
from pathlib import Path
from statistics import median

import trapprint as package

# As pip leaves it, and as the other tools are: an editable install may have no bytecode.
compileall.compile_dir(Path(package.__file__).parent, quiet=1)


@dataclass(frozen=True)
class Cost:
    wall: float
    cpu: float
    mebibytes: float  # of its largest process
    kilobytes: float  # of its PDF


def cost_of(command, pdf: Path, env=None) -> Cost:
    start = time.perf_counter()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen(
        [str(part) for part in command], env=os.environ | (env or {}), **quiet
    )
    _, status, usage = os.wait4(process.pid, 0)
    wall = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"failed: {' '.join(map(str, command))}")
    peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    return Cost(wall, usage.ru_utime + usage.ru_stime, peak, pdf.stat().st_size / 1000)


def trapprint(*arguments) -> list:
    return [sys.executable, "-m", "trapprint", *arguments]


def in_turns(tries: dict, rounds: int) -> dict[str, list[Cost]]:
    """Takes turns, so that a busy spell on the machine falls on all alike."""
    costs = {name: [] for name in tries}
    for _ in range(rounds):
        for name, run in tries.items():
            costs[name].append(run())
    return costs


def show(title: str, costs: dict[str, list[Cost]], against: str) -> None:
    """Medians. A ratio is taken within each round, and shown with its least and greatest."""
    print(f"\n| {title} | Wall, s | Ratio | CPU, s | Peak, MiB | PDF, kB |")
    print("|---|--:|--:|--:|--:|--:|")
    for name, own in costs.items():
        ratios = [one.wall / other.wall for one, other in zip(own, costs[against], strict=True)]
        spread = f" ({min(ratios):.2f} to {max(ratios):.2f})" * (name != against)
        cost = Cost(*map(median, zip(*map(astuple, own), strict=True)))
        figures = f"{cost.wall:.2f} | {median(ratios):.2f}{spread} | {cost.cpu:.2f}"
        print(f"| {name} | {figures} | {cost.mebibytes:.0f} | {cost.kilobytes:.0f} |", flush=True)
