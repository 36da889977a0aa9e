"""A file as people type or save it gives the same result as a clean one."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import trapprint
from trapprint.formats.yaml_file import parse_yaml
from trapprint.model.problems import DeckError

CLEAN = """\
title: Café
traps:
  - name: Dart
    type: ranged
    difficulty: 5
    conceal: 20
    to hit: -2
    damage: 5d6
    paths: {force: 15, reason: 12}
    text: |
      It’s sharp: very.

      - one #1
    clues:
      - "A hole"
cards:
  Key:
    color: "#ff0000"
"""


def listed(write, content):
    deck = trapprint.load(write(content))
    assert deck.problems == []
    return deck.title, [(entry.as_json(), entry.place.line) for entry in deck.entries]


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.encode("utf-16-be"),
        CLEAN.replace("\n", "\r\n").encode(),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.replace("\n", "  \n").replace("very.  ", "very.").encode(),
        CLEAN.replace("  ", "\t").encode(),
        CLEAN.replace(" ", "\u00a0").encode(),
        CLEAN.replace("Dart", "“Dart”").replace('"#ff0000"', "‘#ff0000’").encode(),
        CLEAN.replace('"#ff0000"', "#ff0000").encode(),
        CLEAN.replace("-2", "−2").replace("  - name", "  – name").encode(),
        CLEAN.replace("-2", "– 2").replace("5d6", "5 D6").replace(": 15", ": DC 15").encode(),
        CLEAN.replace("type: ranged", "TYPE : Ranged").replace("to hit", "To-Hit").encode(),
        CLEAN.replace("conceal: 20", "conceal:20 #hard").replace("force: 15", "force:15").encode(),
        CLEAN.replace("conceal: 20", "conceal:\t20.0").encode(),
        CLEAN.replace("ranged", "Ｒａｎｇｅｄ.").replace(": 20", ": 2.0E+01").encode(),
    ],
    ids=lambda saved: "",
)
def test_a_file_saved_or_typed_another_way_reads_the_same(write, saved):
    assert listed(write, saved) == listed(write, CLEAN)


@pytest.mark.parametrize(
    "text",
    [
        "Room #3", "#3 on the map", "Door #B2 is shut", "DC 15: fall 10 ft", "*Click.* It bites",
        "**Bold** start", "[GM only] It bites", '"Halt!" it cries', "'Tis a trap", "& more", "!Look",
        "% chance", "@dawn", "`code`", "> quoted", "-", "- a dash", "? Who", "{a} b", "Roll a d6:",
        "yes", "a, b", "C:\\new", "=",
    ],
)  # fmt: skip
def test_text_is_read_as_meant(load, text):
    deck = load(f"cards:\n  A:\n    text: {text}\n    copies: 2  # a comment")
    assert (deck.entries[0].text, deck.entries[0].copies, deck.problems) == (text, 2, [])


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("text: One line,\n      then DC 15: another.", "One line, then DC 15: another."),
        ("text:\n      Warning: it bites.", "Warning: it bites."),
        ("text:\n      - one\n      - Then: two", "- one\n- Then: two"),
        ("text: 'It's sharp'", "It's sharp"),
        ('text: "Two\n      lines: here"', "Two lines: here"),
        ("text: Sharp.  # not this", "Sharp."),
    ],
)
def test_text_over_lines_and_in_quotes(load, typed, text):
    assert load(f"cards:\n  A:\n    {typed}").entries[0].text == text


def test_names_may_have_numbers_colons_and_stars(load):
    deck = load("cards:\n  Room #3:\n    text: a\n  Act 2: The Pit:\n    text: b\n  *Star*: c")
    assert [(e.name, e.text) for e in deck.entries] == [
        ("Room #3", "a"),
        ("Act 2: The Pit", "b"),
        ("*Star*", "c"),
    ]


@pytest.mark.parametrize("nothing", ["N/A", "-", "—", "none", "NA"])
def test_ways_to_say_none(load, nothing):
    fields = "".join(f"\n    {key}: {nothing}" for key in ("to hit", "bypass", "spells", "range"))
    trap = load(f"traps:\n  A:\n    type: pit\n    difficulty: 1\n    conceal: 9{fields}").entries[
        0
    ]
    kind = trap.as_json()["types"][0]
    assert (trap.bypass, kind["to_hit"], kind["spells"], kind["range"]) == (None, None, [], None)


def test_a_deck_copied_with_its_markdown_fence(load, write):
    assert [(e.name, e.place.line) for e in load("```yaml\ncards: [A]\n```\n").entries] == [
        ("A", 2)
    ]
    assert len(trapprint.load(write("```csv\nname\nA\n```", "a.csv")).entries) == 1


def test_a_windows_path_in_quotes(load, write):
    write('<svg xmlns="http://www.w3.org/2000/svg"/>', "art/trap.svg")
    assert load('cards:\n  A:\n    image: "art\\trap.svg"').problems == []


def test_a_pasted_2d10_line_may_have_a_colon_in_its_notes(load):
    deck = load("system: 2d10\ntraps:\n  Gas (10’R):\u00a0TN 20/TN 25; +1 Fumes (2); Save: 15")
    assert (deck.entries[0].name, deck.entries[0].text) == ("Gas", "Save: 15")


def test_several_documents_are_one_deck_and_keep_their_system(load):
    gas = "traps: {Gas: {spot: 5, disarm: 6, text: x}}"
    deck = load(f"---\ncards: [A]\n---\nsystem: d12\n{gas}\n...\n---\n{gas}\n---\n")
    assert [(e.name, e.place.line) for e in deck.entries] == [("A", 2), ("Gas", 5), ("Gas", 8)]
    assert deck.problems == []


@pytest.mark.parametrize("content", ["", "\n# only a comment\n", "---\n"])
def test_an_empty_file_is_a_warning_and_nothing_to_build(run, write, content):
    assert run("list", write(content), "--json").stdout.strip() == "[]"
    result = run("build", "deck.yaml")
    assert result.exit_code == 1 and "empty-deck" in result.stderr


@pytest.mark.parametrize(
    ("content", "line", "corrected"),
    [
        ("cards:\n  A:\n    text: Use the #red key", 3, '`text: "Use the #red key"`'),
        ("cards:\n  A:\n    text: Go to room # 3", 3, '`text: "Go to room # 3"`'),
        ("cards:\n  A:\n\ttext: x", 3, "`    text: x`"),
    ],
)
def test_two_readings_are_explained_with_the_corrected_line(load, content, line, corrected):
    (problem,) = load(content).problems
    assert (problem.code, problem.line) == ("two-readings", line) and corrected in problem.hint


@pytest.mark.parametrize(
    ("content", "code", "line"),
    [
        (b"cards:\n  A:\n    text: x\n     copies: 2", "bad-yaml", 4),
        (b"cards:\n  A:\n    copies: 2\n   text: x", "bad-yaml", 4),
        (b"cards:\n  A: {text: x\n  B: y", "bad-yaml", 2),
        (b"cards:\n  A:\n    text: x\n    copies 2\n  B: y", "bad-yaml", 4),
        (b"cards:\n  A:\n    values: [1, 2]\n      3", "bad-yaml", 4),
        (b'title: T\ncards: ["Room #3" "Key"]', "bad-yaml", 2),
        (b"cards:\n  A: \x07", "bad-yaml", 2),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "bad-encoding", None),
        (b"just some words", "bad-value", 1),
    ],
)
def test_what_cannot_be_read_says_where(write, content, code, line):
    (problem,) = trapprint.load(write(content)).problems
    assert problem.code == code and line in (None, problem.line)


@given(st.text("ab: #*-[]{},'\"“”\\\n\t&|>?%", max_size=60))
def test_any_text_is_data_or_a_problem(text):
    try:
        assert isinstance(parse_yaml(text, "deck.yaml", []), list)
    except DeckError as error:
        assert error.problems[0].line <= text.count("\n") + 1
