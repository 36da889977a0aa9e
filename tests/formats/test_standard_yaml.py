"""Standard YAML means what the standard says, whatever is loose elsewhere in the file."""

import pytest

import trapprint
from trapprint.formats import yaml_file
from trapprint.formats.mending import source, values
from trapprint.formats.yaml_file import parse_yaml
from trapprint.loader.known_keys import deck_keys

CARD = "cards:\n  A:\n    "
TRAP = "traps:\n  Pit:\n    type: pit\n    difficulty: 5\n    conceal: 20\n    paths: [force, reason]\n    "
SVG = '<svg xmlns="http://www.w3.org/2000/svg"/>'


@pytest.fixture(params=["", "title: *Room* #3: Pit\n"], ids=["alone", "loose"])
def read(request, write):
    """Loads a deck, alone or below a line that must be mended."""
    return lambda text: trapprint.load(write((request.param + text).encode()))


def card(read, typed):
    deck = read(CARD + typed)
    assert deck.problems == []
    return deck.entries[0]


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("text:\n      At 12:30 the bell rings.", "At 12:30 the bell rings."),
        (
            "text:\n      Odds are 3:1 against.\n      Good luck.",
            "Odds are 3:1 against. Good luck.",
        ),
        ("text:\n      Note:it bites", "Note:it bites"),
        ("text:\n      damage:2d6", "damage:2d6"),
        ("At 12:30 the bell rings.", "At 12:30 the bell rings."),
        ("See map:B", "See map:B"),
        ("text:\n      Warning: it bites.\n      Run.", "Warning: it bites. Run."),
        ("text:\n      [GM]: it bites", "[GM]: it bites"),
        ("text:\n      ? Who", "? Who"),
        ("text:Opens", "Opens"),
    ],
)
def test_a_colon_below_a_key(read, typed, text):
    assert card(read, typed).text == text


def test_an_own_field_over_lines_is_joined_as_the_standard_says(read):
    extra = card(read, "extra:\n      odds:\n        Ratio a:b\n        or so").as_json()["extra"]
    assert extra == {"odds": "Ratio a:b or so"}


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        (r'"First line\nSee map.png"', "First line\nSee map.png"),
        (r'"caf\u00e9 \ud83d\ude00 \\ud83d"', r"café 😀 \ud83d"),
        (r'"In C:\dungeon\new"', r"In C:\dungeon\new"),
        ('"10\u00a0ft\tdeep"', "10\u00a0ft\tdeep"),
    ],
)
def test_escapes_in_text(read, typed, text):
    assert read(f"{CARD}text: {typed}").entries[0].text == text


@pytest.mark.parametrize("form", ["image: {}", "{{image: {}}}", "icon: {}", "back: {}"])
@pytest.mark.parametrize("typed", [r'"art\né.svg"', r'"art\\n\u00e9.svg"', r'"art\/n\xe9.svg"'])
def test_a_files_name_keeps_its_backslashes(read, write, form, typed):
    write(SVG, "art/né.svg")
    assert "né.svg" in str(card(read, form.format(typed)).as_json())


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("The door — an old one\n      — groans.", "The door — an old one — groans."),
        ("\n      — Old proverb", "— Old proverb"),
        ("\n      – Old proverb", "– Old proverb"),
        ("\n      — Halt!\n      — Why?", "— Halt! — Why?"),
        ("\n      – one\n      – two", "- one\n- two"),
        ("\n      - one", "- one"),
        ("Take:\n      - a rope", "Take:\n- a rope"),
        ("It falls.\n      - Roll again", "It falls.\n- Roll again"),
        ("Take\n\n      - a rope", "Take\n\n- a rope"),
        ("Take\n      - a rope\n      - a lamp", "Take\n- a rope\n- a lamp"),
    ],
)
def test_dashes_and_lists_in_text(read, typed, text):
    assert card(read, f"flavor: {typed}").flavor == text


@pytest.mark.parametrize("rest", ["- 1 damage.", "– 1 damage.", "* 10 gp.", "1. Then rest."])
def test_a_lone_bullet_in_mid_sentence_is_joined_with_a_note(read, rest):
    deck = read(f"{CARD}text: Take 2d6\n      {rest}")
    (note,) = deck.problems
    assert deck.entries[0].text == f"Take 2d6 {rest}"
    assert (note.severity, note.code, note.source.strip()) == ("note", "two-readings", rest)


@pytest.mark.parametrize("said", ["“Beware the floor.”", "‘It’s so.’", "„Halt“", "“Use #red: now”"])
def test_curly_quotes_are_kept_in_prose(read, said):
    assert card(read, f"flavor: {said}").flavor == said
    assert card(read, f"{{text: {said}, copies: “2”}}").text == said
    assert read(f"cards:\n  A: {said}").entries[0].text == said
    assert read(f"{TRAP}clues: [{said}, “a, b”]").entries[0].clues == (said, "“a, b”")


@pytest.mark.parametrize("typed", ["“Key”: x", "- name: “Key”", "- “Key”", "{“Key”: x}", "[‘Key’]"])
def test_curly_quotes_round_a_name_are_quotes(read, typed):
    assert [entry.name for entry in read(f"cards:\n  {typed}").entries] == ["Key"]


@pytest.mark.parametrize("null", ["null", "Null", "NULL", "~", '!!null ""', "null  # later"])
def test_null_is_empty(read, null):
    fields = "".join(f"{key}: {null}\n    " for key in ("subtitle", "text", "copies", "icon"))
    assert card(read, fields).as_json() == card(read, "").as_json() == card(read, null).as_json()


@pytest.mark.parametrize("typed", ['"null"', "'~'", "!!str null", "|\n      null"])
def test_a_quoted_null_is_text(read, typed):
    found = card(read, f"text: {typed}\n    subtitle: {typed}\n    back: {typed}")
    assert found.text == found.subtitle == found.back and found.text in ("null", "~")


@pytest.mark.parametrize("name", ["null", "Null"])
@pytest.mark.parametrize("form", ["{}: x", "- {}", "- name: {}", "[{}]", "{}\n  Key"])
def test_a_name_may_be_null(read, form, name):
    assert read("cards:\n  " + form.format(name)).entries[0].name == name


@pytest.mark.parametrize(
    "deck",
    [
        "cards: {A: {back: X}}",
        "system: d12\ntraps: {A: {spot: X, disarm: X, back: X, text: Bang.}}",
        "system: 2d10\ntraps: {A: {detect: 9, disarm: 9, back: X, attack: X, text: Bang.}}",
        "system: stat-block\ntraps: {A: {detect: X, back: X, text: Bang.}}",
        "traps: {A: {type: pit, difficulty: 5, conceal: 9, to hit: X, damage: X, back: X,"
        " paths: {force: 9, reason: 9, agility: X}}}",
    ],
)
def test_null_is_none_where_a_key_takes_none(load, deck):
    with_null, with_none = (load(deck.replace("X", word)) for word in ("null", "none"))
    assert with_null.problems == [] == with_none.problems
    assert with_null.entries[0].as_json() == with_none.entries[0].as_json()


def test_null_in_a_spreadsheet_is_still_nothing(write):
    deck = trapprint.load(write("name,text,icon\nKey,null,NULL", "a.csv"))
    assert (deck.entries[0].text, deck.entries[0].icon, deck.problems) == ("", None, [])


@pytest.mark.parametrize(
    ("typed", "text", "copies"),
    [
        ("&key {text: Opens, copies: 2}", "Opens", 2),
        ("&key  # a base for others\n    text: Opens.", "Opens.", 1),
        ("\n    text: &coin |\n      One\n      Two", "One\nTwo", 1),
        ('\n    text: &a "Opens"\n    copies: &n 2', "Opens", 2),
        ("\n    text: &a Opens\n    flavor: *a", "Opens", 1),
        (
            "\n    flavor: &a x\n    caption: *a\n    subtitle: &a y\n    value: 1\n    text: *a",
            "y",
            1,
        ),
        ("\n    text: !!str 5\n    copies: !!int '2'", "5", 2),
        ("!!map\n    !!str text: &a !!str x", "x", 1),
        ("!card\n    text: x", "x", 1),
        ("\n    ? text\n    : x", "x", 1),
    ],
)
def test_anchors_and_tags_are_not_printed(read, typed, text, copies):
    deck = read(f"cards:\n  Key: {typed}")
    assert (deck.entries[0].text, deck.entries[0].copies, deck.problems) == (text, copies, [])


@pytest.mark.parametrize(
    "text", ["&co were here", '&co "were" here', "!Danger ahead", "!Danger", "! Look", "*co", "!"]
)
def test_an_unused_anchor_or_an_unknown_tag_before_words_is_text(read, text):
    assert card(read, f"text: {text}\n    flavor: *co* and more").text == text
    assert card(read, f"{{text: {text}}}").text == text


def test_an_alias_above_its_anchor_is_an_error(load):
    (problem,) = load(CARD + "text: *a\n    flavor: &a x").problems
    assert (problem.code, problem.line) == ("bad-yaml", 3) and "below" in problem.hint


BLOCK = ["\ta\tb  ", "10\u00a0ft: #red # so", "", "  - text: 'x", "# kept", "— “y”\u200b", "\tend"]


@pytest.mark.parametrize("step", ["  ", "\t"])
@pytest.mark.parametrize("loose", ["", "title: *Pit*\n"])
def test_a_block_is_not_altered(step, loose):
    body = "".join(f"{step * 2}{line}\n" for line in BLOCK[step == "\t" :])
    (root,) = parse_yaml(f"{loose}a:\n{step}b: |  # note\n{body}", "deck.yaml", [], deck_keys())
    assert root.pairs[-1][1].pairs[0][1] == "\n".join(BLOCK[step == "\t" :]) + "\n"


def test_a_folded_block_is_only_folded(read):
    typed = "text: >\n      One\u00a0#a: \n      - two\t3\n\n      Four"
    assert card(read, typed).text == "One\u00a0#a:  - two\t3\nFour"


def test_an_apostrophe_does_not_open_quotes_over_the_next_entry(read):
    deck = read("cards:\n  A: 'Tis a trap\n  B: Not the dogs'")
    assert [entry.text for entry in deck.entries] == ["'Tis a trap", "Not the dogs'"]


@pytest.mark.parametrize(
    "rest",
    [
        'text: |\n      a: #b\n    flavor: "#1"  # so',
        "text: At 12:30, :flame:2d6",
        "text: &a Sharp.\n    flavor: *a",
    ],
)
def test_a_clean_file_is_not_mended(load, monkeypatch, rest):
    monkeypatch.delattr(yaml_file, "_read_mended")
    assert not load(f"# Mine\n{TRAP}{rest}").errors


@pytest.mark.parametrize(
    "entry", ["Room #{}: Note: *it* bites", "A{}: [GM] 'Tis", "A{}: 'Tis", "“A{}: b", "A{}:\n    text:\n      B: c\n      D"]
)  # fmt: skip
def test_the_work_of_mending_grows_as_the_file_does(monkeypatch, entry):
    steps = []
    for module, name in [(source, "indent_of"), (values, "mend_enclosed"), (yaml_file, "parse")]:
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *a, real=real: steps.append(1) or real(*a))

    def work(count):
        steps.clear()
        text = "cards:\n" + "".join(f"  {entry.format(n)}\n" for n in range(count))
        assert len(parse_yaml(text, "deck.yaml", [], deck_keys())[0].pairs[0][1].pairs) == count
        return len(steps)

    assert work(500) <= 11 * work(50)
