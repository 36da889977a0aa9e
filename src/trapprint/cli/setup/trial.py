"""Sets a test card. As a script it loads Pango, and if given its folder, sets the card with it."""

import sys
from pathlib import Path

from trapprint.model.piece import Piece
from trapprint.model.problems import DeckError
from trapprint.render.batching import typeset
from trapprint.render.weasy.pango import require_pango
from trapprint.validation.options import PrintOptions


def set_test_card() -> None:
    """Raises DeckError if it can't be set in the bundled fonts."""
    card = {"name": "Test", "subtitle": "", "icon": None, "value": ""}
    _, problems = typeset([Piece("card.html", card)], PrintOptions(), cache=False)
    if problems:
        raise DeckError(problems)


if __name__ == "__main__":
    try:
        require_pango(*map(Path, sys.argv[1:]))
        if sys.argv[1:]:
            set_test_card()
    except DeckError as error:
        sys.exit(str(error.__cause__ or error.problems[0].message))
