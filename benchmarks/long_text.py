"""Roll tables of 100 and 1,000 rows, and a card whose list is too long to print.

python benchmarks/long_text.py [--rounds 3]
"""

import argparse
import tempfile
from functools import partial
from pathlib import Path
from statistics import median

from measuring import cost_of, in_turns, trapprint


def table(rows: int) -> str:
    lines = (f"    {n}: A pouch with {n} coins and a bent key.\n" for n in range(1, rows + 1))
    return f"tables:\n  Loot:\n    roll: d{rows}\n{''.join(lines)}"


def long_list(items: int) -> str:
    return "cards:\n  Loot:\n    text: |\n" + "      - gem\n" * items


# Each deck, and whether it is to be refused.
DECKS = {
    "a table of 2 rows": (table(2), False),
    "a table of 100 rows": (table(100), False),
    "a table of 1,000 rows": (table(1000), False),
    "a list of 500 items": (long_list(500), False),
    "a list of 5,000 items, refused": (long_list(5000), True),
}
AGAINST = "a table of 100 rows"


def build(folder: Path, deck: str, refused: bool):
    (folder / "deck.yaml").write_text(deck, encoding="utf-8")
    command = trapprint("build", folder / "deck.yaml", "-o", folder, "--no-cache")
    return cost_of(command, None, {"TRAPPRINT_JOBS": "1"}, exit_code=int(refused))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    with tempfile.TemporaryDirectory() as scratch:
        tries = {name: partial(build, Path(scratch), *deck) for name, deck in DECKS.items()}
        costs = in_turns(tries, parser.parse_args().rounds)
    print("| Deck | CPU, s | Against 100 rows | Peak, MiB |\n|---|--:|--:|--:|")
    for name, own in costs.items():
        ratios = [one.cpu / other.cpu for one, other in zip(own, costs[AGAINST], strict=True)]
        spread = f" ({min(ratios):.2f} to {max(ratios):.2f})" * (name != AGAINST)
        cpu, peak = median(each.cpu for each in own), median(each.mebibytes for each in own)
        print(f"| {name} | {cpu:.2f} | {median(ratios):.2f}{spread} | {peak:.0f} |")
