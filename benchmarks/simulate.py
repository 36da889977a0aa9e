"""How fast the simulator plays, in encounters a second of CPU time, on one core.

Run it as `python benchmarks/simulate.py [RUNS]`.
"""

import sys
import time

import trapprint
from trapprint.api.simulating import GAMES, Simulator, traps_to_play

GAPS = (0, 5, 10, 15)  # difficulty minus skill


def main(runs: int) -> None:
    traps, _ = traps_to_play([trapprint.load("traps")])
    print(f"{len(traps)} bundled traps, {runs} games each, with the starter deck")
    print("game   D - skill  encounters a second")
    for game in GAMES:
        simulator = Simulator.of(runs, 1, game, None)
        seconds = []
        for gap in GAPS:
            start = time.process_time()
            for trap in traps:
                simulator.figures(trap, trap.difficulty - gap)
            seconds.append(time.process_time() - start)
            print(f"{game:<6} {gap:>9}  {runs * len(traps) / seconds[-1]:>19,.0f}")
        print(f"{game:<6} {'all':>9}  {runs * len(traps) * len(GAPS) / sum(seconds):>19,.0f}")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 100)
