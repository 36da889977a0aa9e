import json
from pathlib import Path

import pytest
from importers.stat_block_texts import PATHFINDER, SRD35, SRD52


@pytest.fixture
def imported(run, write):
    """Imports text, checks the deck strictly, and returns its `list --json`."""

    def imported(text, *options):
        assert run("import", write(text, "in.txt"), "-o", "new.yaml", *options).exit_code == 0
        checked = run("check", "--strict", "new.yaml")
        assert (checked.exit_code, "no problems" in checked.stderr) == (0, True), checked.stderr
        return json.loads(run("list", "--json", "new.yaml").stdout)

    return imported


def test_an_import_is_a_valid_deck(imported):
    traps = imported("\n".join([SRD35, PATHFINDER, SRD52]))
    assert len(traps) == 12
    keys = ("system", "rating", "detect", "disarm", "trigger", "reset")
    assert [traps[2][key] for key in keys] == ["stat-block", "5", 29, 28, "spell", "none"]


def test_the_deck_goes_to_standard_output_alone(run, write):
    name = write(f"Preface\n\n{PATHFINDER}".encode("utf-16"), "in.txt")
    result = run("import", name)
    assert "other-text" in result.stderr
    run("import", name, "-o", "deck")
    assert result.stdout == Path("deck.yaml").read_text(encoding="utf-8")


def test_a_file_is_replaced_only_with_force(run, write):
    name, out = write(SRD35, "in.txt"), write("mine", "out.yaml")
    assert run("import", name, "-o", out).exit_code == 1
    assert Path(out).read_text() == "mine"
    assert run("import", name, "-o", out, "--force").exit_code == 0
    assert "Cistern" in Path(out).read_text(encoding="utf-8")
    assert run("import", name, "-o", name, "--force").exit_code == 1
    assert Path(name).read_text(encoding="utf-8") == SRD35


@pytest.mark.parametrize(
    ("content", "code"),
    [("", "no-traps"), ("A story.", "no-traps"), (b"ab\0cdefg", "bad-encoding")],
)
def test_a_file_with_no_traps_is_an_error(run, write, content, code):
    result = run("import", write(content, "in.txt"), "-o", "out.yaml")
    assert (result.exit_code, f"error[{code}]" in result.stderr) == (1, True)
    assert not Path("out.yaml").exists()


def test_a_spreadsheet_becomes_the_same_deck(run, write):
    rows = [
        "title;system;rating;detect;difficulty;conceal;type;description;qty",
        "Idol #3;stat-block;1/2;14;;;;Boom: run!;2",
        "Slab;card-game;;;10;20;pit;;",
    ]
    sheet = write("\n".join(rows), "rows.csv")
    assert run("import", sheet, "-o", "rows.yaml").exit_code == 0
    entries = json.loads(run("list", "--json", "rows.yaml").stdout)
    assert [(each["name"], each["copies"]) for each in entries] == [("Idol #3", 2), ("Slab", 1)]
    assert entries == json.loads(run("list", "--json", sheet).stdout)
    assert run("import", write("a,b\n1,2", "bad.csv")).exit_code == 1


def test_converted_35_traps_are_legal(imported):
    traps = imported(SRD35, "--as", "card-game")
    assert [(trap["difficulty"], trap["conceal"], trap["bypass"]) for trap in traps[:2]] == [
        (9, 16, None),
        (19, 21, 27),
    ]
    keys = ("type", "attacks", "area", "to_hit", "damage")
    assert [tuple(kind[key] for key in keys) for trap in traps for kind in trap["types"]] == [
        ("ranged", "one time", "some", 7, "1d4+1"),
        ("pit", "one time", "single", 9, "3d6 fall plus 1d4+3"),
        ("magical", "one time", "many", None, "3d8 sonic"),
        ("melee", "repeated", "single", 11, "none"),
        ("melee", "repeated", "single", 12, "2d4+2"),
        ("pit", "one time", "single", None, "1d4 Con"),
        ("magical", "repeated", "single", -1, "1d3"),
    ]
    assert traps[0]["types"][0]["paths"] == {"manipulative": 9, "agility": 9}
    assert traps[1]["types"][0]["paths"]["agility"] == 18


def test_converted_pathfinder_traps_are_legal(imported):
    _, well, sleet, _ = imported(PATHFINDER, "--as", "card-game")
    assert well["bypass"] == 30
    assert (sleet["types"][0]["attacks"], sleet["types"][0]["spells"]) == (
        "charged 4",
        ["sleet lance"],
    )


def test_each_guess_is_a_comment(imported):
    text = "Slab: CR 2; key bypass (Search DC 9); Search DC 25 + level; Disable Device DC —."
    (trap,) = imported(text, "--as", "card-game")
    assert (trap["conceal"], trap["difficulty"], trap["bypass"]) == (25, 25, 9)
    lines = Path("new.yaml").read_text(encoding="utf-8").splitlines()
    for key in ("difficulty", "conceal", "type", "range", "area", "attacks", "damage", "paths"):
        at = next(at for at, line in enumerate(lines) if line.startswith(f"    {key}:"))
        assert "# guess:" in lines[at] or lines[at - 1].strip().startswith("# guess:"), key


def test_5e_traps_are_not_converted_in_silence(run, write):
    mixed = run("import", write(f"{SRD35}\n{SRD52}", "in.txt"), "--as", "card-game")
    assert (mixed.exit_code, mixed.stderr.count("warning[not-converted]")) == (0, 2)
    assert run("import", write(SRD52, "in.txt"), "--as", "card-game").exit_code == 1
