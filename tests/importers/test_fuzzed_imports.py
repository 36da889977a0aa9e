import re

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from importers.stat_block_texts import PATHFINDER, SRD35, SRD51, SRD52, import_text

import trapprint
from trapprint.formats.yaml_writer import Commented, Inline, to_yaml
from trapprint.importers import search
from trapprint.model.problems import DeckError

FRAGMENTS = [
    *("\n", "\n\n", " ", "\t", ";", ",", ":", ".", "(", ")", "[", "]", "*", "**", "_", "|", "#"),
    *("\\", "&#0;", "&#x1e;", "<tr><td>", "</tr>", "<p>", "---\n", "- ", "0", "²", "٣", "9" * 30),
    *("CR ", ": CR 1;", "Search DC ", "Disable Device DC ", "Perception DC ", "Type mechanical; "),
    *("Effect ", "Trigger:", "Duration:", "\nDeadly Trap (Levels 1–4)\n", "Note:", " bypass"),
    *("Atk +", "0d0", "1d", "spell effect (", "multiple traps", "\nMagic trap\n", "DC 0"),
]
BLOCKS = [*SRD35.splitlines(), *PATHFINDER.split("\n\n"), *re.split("(?=####)", SRD52 + SRD51)[1:]]


@st.composite
def damaged_blocks(draw):
    text = "\n".join(draw(st.lists(st.sampled_from(BLOCKS), min_size=1, max_size=2)))
    for _ in range(draw(st.integers(1, 6))):
        start = draw(st.integers(0, len(text)))
        end = start + draw(st.sampled_from([0, 0, 1, 3, 20, 150]))
        text = text[:start] + draw(st.sampled_from(FRAGMENTS)) + text[end:]
    return text


def outcome(text, convert=False):
    """The deck, or None. Either way, each problem has a place in the text and a hint."""
    try:
        imported = import_text(text, "in.txt", convert)
        deck, problems = imported.yaml, imported.problems
    except DeckError as error:
        deck, problems = None, error.problems
        assert problems[-1].severity == "error"
    for problem in problems:
        assert problem.hint
        assert (problem.line or 1) <= text.count("\n") + 1
    return deck


@given(text=damaged_blocks(), convert=st.booleans())
def test_a_damaged_block_gives_a_valid_deck_or_a_problem(tmp_path, text, convert):
    if deck := outcome(text, convert):
        (tmp_path / "deck.yaml").write_text(deck, encoding="utf-8")
        problems = trapprint.load(tmp_path / "deck.yaml").problems
        # A letter that no font has is the text's own fault, and `check` rightly says so.
        assert [p for p in problems if p.severity != "note" and "glyph" not in p.code] == []


@given(st.lists(st.sampled_from(FRAGMENTS) | st.text(max_size=5), max_size=30).map("".join))
def test_any_text_gives_a_deck_or_a_problem(text):
    deck = outcome(text)
    assert deck is None or yaml.safe_load(deck)["traps"]


@pytest.mark.parametrize("repeated", [*FRAGMENTS, "A ", "A\n", "a\n", "[a](", "<!--", "<tr>"])
def test_long_repeats_do_not_spoil_the_trap_before_them(repeated):
    """A pattern that backtracked without bound would never finish this."""
    run = repeated * max(400, 6000 // len(repeated))  # longer than any block may be
    well = next(block for block in BLOCKS if "Well of Thorns" in block)
    assert "Well of Thorns" in outcome(f"{well}\n\n{BLOCKS[0]} {run}")


def test_a_block_without_end_is_a_warning():
    problems = import_text(f"{SRD35[:-1]} Note: {'on and ' * 1000}", "in.txt").problems
    assert [(problem.code, problem.line) for problem in problems] == [("unread-trap", 6)]


@pytest.mark.parametrize("limit", ["MOST_TRAPS", "MOST_LINES"])
def test_limits(monkeypatch, limit):
    monkeypatch.setattr(search, limit, 5)
    with pytest.raises(DeckError, match="too-big"):
        import_text(SRD35, "in.txt")


WORDS = st.lists(
    st.sampled_from([*FRAGMENTS, "word " * 12 + "end", "\n  | a | b |", "no", '"', "'"])
    | st.text(max_size=3),
    max_size=10,
).map("".join)


@given(key=st.text(max_size=8), text=WORDS, comment=WORDS)
def test_written_yaml_reads_back_the_same(key, text, comment):
    data = {"a": [{key: Commented(text, comment)}, text], "b": Inline({key: text}), "c": None}
    written = to_yaml(data, comment)
    assert yaml.load(written, yaml.BaseLoader) == {"a": [{key: text}, text], "b": {key: text}}


def test_a_comment_stands_beside_its_key_or_else_above_it():
    data = {"a": Commented("one\ntwo", "why"), "b": Commented(Inline([1]), "word " * 20)}
    above = "#" + " word" * 19 + "\n# word\n"
    assert to_yaml(data) == f"a: |-  # why\n  one\n  two\n{above}b: [1]\n"


def test_yaml_is_quoted_only_where_it_must_be():
    data = {"a": "+5", "b": "Room #3", "c": Commented("it's (x: 1", "why"), "d": "one\n\ntwo"}
    assert to_yaml(data) == 'a: +5\nb: "Room #3"\nc: "it\'s (x: 1"  # why\nd: |-\n  one\n\n  two\n'
