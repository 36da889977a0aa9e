import json
from pathlib import Path

import jsonschema
import pytest
import yaml

from trapprint.files import bundled
from trapprint.loader.schema import deck_schema

COMMITTED = Path(__file__).parents[2] / "docs/deck.schema.json"
DECKS = [
    *bundled.decks().values(),
    *(
        path
        for part in ("card-game", "new")
        for path in sorted((bundled.DECKS / part).glob("*.yaml"))
    ),
    *sorted((Path(__file__).parents[3] / "shared/examples/valid").glob("*.yaml")),
]


def faults(text):
    as_an_editor_reads_it = json.loads(json.dumps(yaml.safe_load(text)))
    return [
        e.message
        for e in jsonschema.Draft7Validator(deck_schema()).iter_errors(as_an_editor_reads_it)
    ]


def test_the_committed_schema_is_not_stale(run):
    hint = "run: trapprint schema -o docs/deck.schema.json"
    assert json.loads(run("schema").stdout) == json.loads(COMMITTED.read_text()), hint


def test_it_is_a_valid_schema_with_every_key_described():
    schema = deck_schema()
    jsonschema.Draft7Validator.check_schema(schema)
    for part in (schema, *schema["definitions"].values()):
        assert [key for key, shape in part["properties"].items() if not shape["description"]] == []


@pytest.mark.parametrize("path", DECKS, ids=lambda path: path.name)
def test_good_decks_are_not_underlined(path):
    assert faults(path.read_text(encoding="utf-8")) == []


def test_other_spellings_are_not_underlined():
    assert (
        faults(
            "Paper: letter\ntraps: {A: {Type: PIT, diff: 10, To_Hit: NA, conceal: DC 20, area: None}}"
        )
        == []
    )


@pytest.mark.parametrize(
    "deck",
    [
        "trap: {}",
        "marks: dots",
        "traps: {A: {damge: 2d6}}",
        "traps: {A: {type: mele}}",
        "traps: [{name: A, difficulty: hard}]",
        "traps: {A: {types: {B: {range: far}}}}",
        "system: d12\ntraps: {A: {difficulty: 10}}",
    ],
)
def test_mistakes_are_underlined(deck):
    assert faults(deck)


def test_new_links_the_schema_and_spares_a_gms_own_file(run, write):
    run("new", "one/a.yaml")
    assert "$schema=./trapprint.schema.json" in Path("one/a.yaml").read_text().splitlines()[0]
    assert json.loads(Path("one/trapprint.schema.json").read_text()) == deck_schema()
    write("mine", "two/trapprint.schema.json")
    assert run("new", "two/a.yaml").exit_code == 0
    assert run("schema", "-o", "two/trapprint.schema.json").exit_code == 1
    assert Path("two/trapprint.schema.json").read_text() == "mine"
