"""`--help` and `check traps`, in processor time, beside an earlier checkout. Needs Linux or macOS.

git worktree add ../first-release 52d017a
python benchmarks/start_up.py ../first-release [--rounds 9]
"""

import argparse
import compileall
import tempfile
from pathlib import Path
from statistics import median

from measuring import cpu_in_slices, trapprint

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("earlier", type=Path)
    parser.add_argument("--rounds", type=int, default=9)
    given = parser.parse_args()
    sources = [folder.resolve() / "src" for folder in (given.earlier, Path(__file__).parents[1])]
    for source in sources:
        compileall.compile_dir(source, quiet=1)

    print("| Command | Earlier, CPU s | Now, CPU s | Ratio |\n|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        for typed in ("--help", "check traps"):
            both = [["env", f"PYTHONPATH={each}", *trapprint(*typed.split())] for each in sources]
            rounds = [cpu_in_slices(both, Path(folder), {}) for _ in range(given.rounds)]
            earlier, now = map(median, zip(*rounds, strict=True))
            ratios = [new / old for old, new in rounds]
            spread = f"{median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
            print(f"| `{typed}` | {earlier:.2f} | {now:.2f} | {spread} |")
