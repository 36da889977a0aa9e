"""The work of loading grows as the deck does. It is counted in calls, which no machine changes."""

import cProfile
from collections import Counter

import pytest
from loader.large_decks import LARGE_DECKS, PIT, misspelt, names, section, tables, write_deck

import trapprint
from trapprint.model.names import Names
from trapprint.model.problems import Place, in_order


def calls(function, *arguments):
    """How often each function is called."""
    with cProfile.Profile() as profile:
        function(*arguments)
    return Counter({each.code: each.callcount for each in profile.getstats()})


@pytest.mark.parametrize("kind", LARGE_DECKS)
def test_four_times_the_deck_is_four_times_the_work(tmp_path, kind):
    """A square is 16 times. Functions are counted one by one, so the rest can't hide it."""
    decks = [write_deck(kind, count, tmp_path / str(count)) for count in (2, 20, 80)]
    trapprint.load(decks[0])  # for what is done only once
    small, large = (calls(trapprint.load, deck) for deck in decks[1:])
    assert {code: (small[code], n) for code, n in large.items() if n > 8 * small[code] + 800} == {}
    assert large.total() < 4.6 * small.total()


def test_a_long_chain_of_tables_is_no_crash(tmp_path):
    assert trapprint.load(write_deck("a chain of tables", 1100, tmp_path / "a")).problems == []


@pytest.mark.parametrize(("count", "most_rows"), [(10, 21), (1100, 50)])
def test_traps_that_set_each_other_off_are_each_spelt_out_once(load, count, most_rows):
    onward = [*(f"P{number}" for number in range(1, count)), "The end."]
    bodies = (f"{{{PIT}, table: {{roll: d2, 1: {name}, 2: {name}}}}}" for name in onward)
    deck = load(
        section("traps", ((f"P{n}", body) for n, body in enumerate(bodies))) + tables(["P0"])
    )
    assert not deck.errors and 20 < len(deck.pieces[-1].flow) <= most_rows


def test_among_thousands_of_names_a_slip_or_a_part_finds_its_own():
    known = names(2500)
    index = Names(known)
    for name in known[100::97]:
        assert index.suggestion(misspelt(name), "") == f'did you mean "{name}"?'
        assert f'"{name}"' in index.suggestion(name.partition(" ")[2], "")


def test_an_entry_does_not_seek_through_the_rest_of_a_large_file():
    lines = [*["a"] * 5000, "far"]
    assert Place("deck", 2, 1, lines).seek("far").line == 2
    assert Place("deck", 4000, 1, lines).seek("far").line == 5001
    assert Place("stylesheet", 1, 1, lines).seek("far").line == 5001


def test_problems_in_many_files_are_sorted_without_comparing_each_pair():
    class Counted(str):
        __hash__ = str.__hash__

        def __eq__(self, other):
            return str.__eq__(self, other)

    few, many = ([Place(Counted(n)).error("", "", "") for n in range(count)] for count in (50, 200))
    assert calls(in_order, many).total() < 4.6 * calls(in_order, few).total()
