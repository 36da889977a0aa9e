"""What the server makes of the form."""

from pathlib import Path
from random import Random

import pytest

import trapprint
from trapprint.api.generating import Request
from trapprint.preview.editing import odds
from trapprint.preview.form.entries import TrapForm
from trapprint.preview.form.trial import try_out
from trapprint.systems.card_game.generator.inventing import invent_trap
from trapprint.systems.registry import bundled_rules

RULES = bundled_rules()["card-game"]

PIT = {"name": "Pit", "difficulty": "10", "conceal": "15", "types": [{"type": "pit"}]}


def checked(**fields):
    trial = try_out(TrapForm(**PIT | fields), None)
    return trial, [trial.problem_json(problem) for problem in trial.problems]


def test_the_odds_are_those_of_a_d20():
    kind = {"type": "pit", "paths": {"force": "12", "reason": ""}, "modifiers": {"reason": "+5"}}
    trial, _ = checked(types=[kind])
    assert odds.facts(trial.trap)["paths"] == [{"force": 12, "reason": 15}]
    finding, pit = odds.tables(trial.trap)
    assert pit["title"] == "Pit"
    assert finding["bonuses"][:2] == ["+0", "+2"]
    first_chances = {
        line["name"]: line["chances"][0]["text"] for line in finding["lines"] + pit["lines"]
    }
    assert first_chances == {"Concealment": "30%", "Force": "45%", "Reason": "30%"}


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"name": " "}, ("no-name", "name", 0)),
        ({"difficulty": ""}, ("missing-key", "difficulty", 0)),
        ({"conceal": ""}, ("no-concealment", "conceal", 0)),
        ({"bypass": "soon"}, ("bad-value", "bypass", 0)),
        ({"text": "罠"}, ("missing-glyph", "text", 0)),
        ({"types": [{"type": "pit", "paths": {}}]}, ("too-few-paths", "paths", 0)),
        (
            {"types": [{"type": "pit"}, {"type": "melee", "to_hit": "x"}]},
            ("bad-value", "to_hit", 1),
        ),
        ({"types": [{"type": "pit", "attacks": "charged"}]}, ("bad-value", "attacks", 0)),
    ],
)
def test_an_error_names_its_field(fields, expected):
    _, problems = checked(**fields)
    assert [(p["code"], p["field"], p["type"]) for p in problems if p["severity"] == "error"] == [
        expected
    ]


def test_a_type_takes_a_save_and_ways():
    kind = {"type": "pit", "save": "DC 12 Reflex", "ways": {"force": " Jam it ", "agility": ""}}
    (read,) = checked(types=[kind])[0].trap.types
    assert (read.save, read.ways) == ("DC 12 Reflex", {"force": "Jam it"})


@pytest.mark.parametrize("difficulty", [3, 20, 40])
def test_a_random_trap_loses_nothing_in_the_form(difficulty):
    for seed in range(10):
        order = Request.of(difficulty, None, seed, 1)
        trial = try_out(TrapForm.of(invent_trap(Random(order.seed), RULES, difficulty)), None)
        assert trial.problems == []
        assert (
            trial.trap.as_json() == trapprint.generate(difficulty, seed=seed).entries[0].as_json()
        )


def test_a_new_file_is_opened_and_never_replaces_one(serve, write):
    preview = serve()
    write("mine", "taken.yaml")
    for name, code in [("taken", "file-exists"), ("../up", "bad-value"), ("", "bad-value")]:
        assert preview.ask("/api/trap/new", {"trap": PIT, "name": name}).codes == [code]
    illegal = {"trap": PIT | {"conceal": ""}, "name": "crypt"}
    assert preview.ask("/api/trap/new", illegal).codes == ["no-concealment"]
    assert preview.ask("/api/trap/add", {"trap": PIT, "revision": ""}).codes == ["cannot-add"]
    assert preview.ask("/api/trap/random", {"difficulty": "soon"}).codes == ["bad-value"]
    assert [(path.name, path.read_text()) for path in Path().iterdir()] == [("taken.yaml", "mine")]

    assert preview.ask("/api/trap/new", {"trap": PIT, "name": "crypt"}).json["in_deck"]
    assert Path("crypt.yaml").read_text() == preview.ask("/api/trap/check", PIT).json["yaml"]
    assert [card["name"] for card in preview.state()["cards"]] == ["Pit"]
