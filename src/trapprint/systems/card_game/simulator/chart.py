"""The chart of simulated games on a trap's page. A theme's sheet.html draws it."""

import math
from collections.abc import Sequence

from trapprint.model.phrases import joined, phrase, plural
from trapprint.model.piece import Prose, Row
from trapprint.systems.card_game.rules import Rules
from trapprint.systems.card_game.simulator import player
from trapprint.systems.card_game.simulator.figures import Figures
from trapprint.systems.common import page_rows
from trapprint.validation.fields import signed

MOST_COLUMNS = 13
_COLUMNS, _STEP = 11, 2
_BY_GAME = {
    "full": phrase("simulated full games, by skill bonus"),
    "quick": phrase("simulated quick games, by skill bonus"),
}


def telling_skills(difficulty: int) -> list[int]:
    """Round bonuses, from one that is outmatched to one that is safe."""
    first = max(0, difficulty // _STEP * _STEP - _STEP * (_COLUMNS - 1))
    return [first + _STEP * column for column in range(_COLUMNS)]


def percent(rate: float) -> str:
    """Rounded, but never to "always" or "never"."""
    whole = round(100 * rate)
    return "<1%" if whole == 0 < rate else ">99%" if whole == 100 and rate < 1 else f"{whole}%"


def chart_rows(figures: Sequence[Figures], cards: str, rules: Rules) -> list[Prose | Row]:
    """The chart of one trap's `figures`. `cards` is the title of the deck played with."""
    first = figures[0]
    rates = ("defeated", "sprung", "withdrew")
    margin = max(each.margins[rate] for each in figures for rate in rates)
    chart = {
        "is": "chart",
        "width": 100_000 // len(figures) / 1000,
        "skills": [signed(each.skill) for each in figures],
        "series": [
            _series(
                phrase("Defeated"),
                rules.colors["defeated"],
                "filled",
                [each.defeated for each in figures],
            ),
            _series(
                phrase("Springs at least once"),
                rules.colors["sprung"],
                "tinted",
                [each.sprung for each in figures],
            ),
        ],
        "lines": {
            phrase("Player withdraws"): [percent(each.withdrew) for each in figures],
            phrase("Median rolls (9 in 10)"): [
                f"{f.median_rolls} ({f.p90_rolls})" for f in figures
            ],
        },
        "note": _note(first, cards, margin),
    }
    return [page_rows.heading(phrase("How it plays"), _BY_GAME[first.game]), chart]


def _note(figures: Figures, cards: str, margin: float) -> str:
    method = phrase(
        "Simulated, $games a column with $cards (seed $seed); rates are within ±$margin points. "
        "The GM plays to win, and the player withdraws after $springs springs. "
        "A spent trap does not count as defeated.",
        games=plural("$count game", "$count games").times(figures.runs),
        cards=cards,
        seed=figures.seed,
        margin=math.ceil(100 * margin),
        springs=player.MOST_SPRINGS,
    )
    blanks = plural(
        "$count kind of card is dealt but not modelled.",
        "$count kinds of card are dealt but not modelled.",
    )
    count = len(figures.not_modelled)
    return joined([method, blanks.times(count)], " ") if count else method


def _series(name: str, color: str, fill: str, rates: Sequence[float]) -> Row:
    heights = [round(100 * rate, 1) for rate in rates]
    texts = [percent(rate) for rate in rates]
    return {"name": name, "color": color, "fill": fill, "heights": heights, "texts": texts}
