"""A released deck file is read as it was."""

import pytest
from released.record import every, lost, reading, short, stored


@pytest.mark.parametrize("recorded", every("decks/*.json"), ids=short)
def test_a_deck_is_read_as_it_was(recorded):
    assert lost(stored(recorded), reading(recorded.with_suffix(""))) == []


def test_every_deck_has_its_reading():
    decks = [path for path in every("decks/*") if path.suffix != ".json" and path.name != "parts"]
    assert (
        decks and [path for path in decks if not path.with_name(f"{path.name}.json").exists()] == []
    )
