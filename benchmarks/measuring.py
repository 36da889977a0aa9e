"""Runs a command and reports what it cost. Needs Linux or macOS."""

import compileall
import os
import signal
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


def cost_of(command, pdf: Path | None, env=None, exit_code=0) -> Cost:
    start = time.perf_counter()
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    process = subprocess.Popen(
        [str(part) for part in command], env=os.environ | (env or {}), **quiet
    )
    _, status, usage = os.wait4(process.pid, 0)
    wall = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode != exit_code:
        sys.exit(f"failed: {' '.join(map(str, command))}")
    peak = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    size = pdf.stat().st_size / 1000 if pdf else 0
    return Cost(wall, usage.ru_utime + usage.ru_stime, peak, size)


def cpu_in_slices(commands, folder: Path, env: dict) -> list[float]:
    """The CPU time of each command, which must be a single process.

    They run one at a time in slices of 20 ms, so that even a short busy spell falls on all alike.
    """
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    processes, seconds = [], {}
    try:
        for command in commands:
            processes.append(subprocess.Popen(command, cwd=folder, env=os.environ | env, **quiet))
            os.kill(processes[-1].pid, signal.SIGSTOP)
        while running := [each for each in processes if each not in seconds]:
            for process in running:
                os.kill(process.pid, signal.SIGCONT)
                time.sleep(0.02)
                os.kill(process.pid, signal.SIGSTOP)
                _, status, usage = os.wait4(process.pid, os.WUNTRACED)
                if not os.WIFSTOPPED(status):
                    process.returncode = os.waitstatus_to_exitcode(status)
                    seconds[process] = usage.ru_utime + usage.ru_stime
                    if process.returncode:
                        typed = " ".join(map(str, process.args))
                        sys.exit(f"failed with {process.returncode}: {typed}")
    finally:
        for process in processes:
            process.kill()
    return [seconds[each] for each in processes]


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
