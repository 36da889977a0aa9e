"""Whether each card is worth holding, in simulated quick games against the 30 bundled traps.

python benchmarks/balance.py
"""

from collections import Counter
from statistics import mean
from unittest.mock import patch

import trapprint
from trapprint.systems.card_game.simulator import player

RUNS, GAPS = 200, (5, 10, 15)


def figures(gap):
    deck = trapprint.load("traps")
    traps = [entry for entry in deck.entries if entry.group == "trap"]
    return [
        trapprint.simulate(deck, trap.difficulty - gap, runs=RUNS, seed=1, only=[trap.name])[0]
        for trap in traps
    ]


def main():
    print("| Difficulty minus skill | Defeated | With no rerolls | An Option is played |")
    print("|--:|--:|--:|--:|")
    drawn, played = Counter(), Counter()
    for gap in GAPS:
        usual = figures(gap)
        with patch.object(player, "rerolls", return_value=False):
            never = figures(gap)
        won, won_anyway = (mean(each.defeated for each in side) for side in (usual, never))
        options = mean(each.option_played for each in usual)
        print(f"| {gap} | {won:.0%} | {won_anyway:.0%} | {options:.0%} |")
        for card in (card for each in usual if gap == 10 for card in each.cards):
            drawn[card.pile, card.name] += card.drawn
            played[card.pile, card.name] += card.played
    print("\nPlayed when drawn, at a difficulty 10 above the skill:")
    for key in sorted(drawn, key=lambda key: (key[0], played[key] / (drawn[key] or 1))):
        print(f"{played[key] / (drawn[key] or 1):5.0%}", *key)


if __name__ == "__main__":
    main()
