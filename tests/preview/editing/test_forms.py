"""The forms: their fields, and where and how they state a problem."""

import re
from pathlib import Path

import pytest
from pydantic import Field

import trapprint
from trapprint.preview import open_deck
from trapprint.preview.editing import kinds
from trapprint.preview.editing.forms import form_of
from trapprint.systems.d12.trap import D12Trap
from trapprint.validation.fields import Paragraphs, YesOrNo

PIT = {"name": "Pit", "difficulty": "10", "conceal": "15", "types": [{"type": "pit"}]}
OF_A_FILE = re.compile(r"`|\bline\b|\bkeys?\b|YAML|--\w|\w: \w+\]|colon")


def test_a_new_field_of_a_model_gets_a_control():
    class Newer(D12Trap):
        smell: Paragraphs = Field("", description="What it smells of.")
        is_wet: YesOrNo = False

    fields = {each.key: (each.control, each.label, each.about) for each in form_of(Newer)}
    assert fields["smell"] == ("paragraphs", "Smell", "What it smells of.")
    assert fields["is_wet"] == ("tick", "Is wet", "")


def test_the_example_of_every_kind_goes_into_one_deck(serve, without_pictures):
    preview = serve("title: Mine\n")
    offered = [each["kind"] for each in kinds.forms()["kinds"]]
    for number, kind in enumerate(offered):
        values = preview.do("entry/example", kind=kind)["values"]
        if kind.endswith("traps"):
            values["name"] += f" {number}"
        answer = preview.save(preview.new(kind, **values))
        assert answer["saved"], answer
    deck = trapprint.load("deck.yaml")
    systems = {entry.system for entry in deck.entries if entry.group == "trap"}
    assert not deck.errors and systems == {"card-game", "2d10", "d12", "stat-block"}
    assert len({entry.place for entry in deck.entries}) >= len(offered)


def with_type(**values):
    return PIT | {"types": [{"type": "pit"}, {"type": "melee", **values}]}


def table(*ranges, roll="d4"):
    rows = [{"range": each, "result": "Dust."} for each in ranges]
    return {"name": "Loot", "table": {"roll": roll, "rows": rows}}


FAULTS = [
    ("card-game/traps", PIT | {"name": " "}, ["name"]),
    ("card-game/traps", PIT | {"difficulty": ""}, ["difficulty"]),
    ("card-game/traps", PIT | {"conceal": ""}, ["conceal"]),
    ("card-game/traps", PIT | {"bypass": "soon"}, ["bypass"]),
    ("card-game/traps", PIT | {"text": "罠"}, ["text"]),
    ("card-game/traps", PIT | {"icon": "no-such-icon"}, ["icon"]),
    ("card-game/traps", PIT | {"image": "gone.png"}, ["image"]),
    ("card-game/traps", PIT | {"color": "plaid"}, ["color"]),
    ("card-game/traps", PIT | {"types": []}, ["types"]),
    ("card-game/traps", PIT | {"types": [{"damage": "1d6"}]}, ["types"]),
    ("card-game/traps", PIT | {"types": [{"type": "pit", "paths": []}]}, ["types", 0, "paths"]),
    ("card-game/traps", with_type(to_hit="x"), ["types", 1, "to_hit"]),
    ("card-game/traps", with_type(attacks="charged -1"), ["types", 1, "attacks"]),
    ("card-game/traps", with_type(attacks="charged"), ["types", 1, "attacks"]),
    ("card-game/traps", with_type(paths=[["force", "soon"]]), ["types", 1, "paths"]),
    ("2d10/traps", {"name": "Net", "detect": "12"}, ["disarm"]),
    ("d12/traps", {"name": "Net", "spot": "99", "disarm": "7", "text": "Ow."}, ["spot"]),
    ("stat-block/traps", {"name": "Net", "actions": [{"cost": "1"}]}, ["actions", 0, "name"]),
    ("card-game/cards", {"name": "Key", "copies": "-1"}, ["copies"]),
    ("card-game/tables", table("1-2", "3-4", roll="soon"), ["table"]),
    ("card-game/tables", table("1-2"), ["table"]),
    ("card-game/tables", {"name": "Loot"}, ["table"]),
    ("card-game/tables", table("1-3", "3-4"), ["table", "3-4"]),
    ("card-game/tables", table("1-2", "many"), ["table", "many"]),
    ("deck", {"rules": {"most_paths": "9"}}, ["rules", "most_paths"]),
    ("deck", {"include": "nowhere"}, ["include"]),
]


def test_a_problem_stands_beside_its_field_and_speaks_of_no_file(serve, without_pictures):
    preview, wrong = serve("title: Mine\n"), []
    for kind, values, field in FAULTS:
        draft = preview.draft(None, **values) if kind == "deck" else preview.new(kind, **values)
        answer = preview.save(draft)
        errors = [each for each in answer["problems"] if each["severity"] == "error"]
        words = " ".join(f"{each['says']} {each['way_out']}" for each in answer["problems"])
        if [each["field"] for each in errors] != [field] or OF_A_FILE.search(words):
            wrong.append((values, [each["field"] for each in errors], words))
    assert not wrong and Path("deck.yaml").read_text() == "title: Mine\n"


def test_a_rule_of_the_game_can_be_switched_off_but_a_slip_cannot(serve, without_pictures):
    preview = serve("title: Mine\n")
    paths = [[path, ""] for path in ("force", "reason", "agility", "secrets")]
    trap = PIT | {"types": [{"type": "pit", "paths": paths}]}
    answer = preview.save(preview.new("card-game/traps", **trap | {"copies": "x"}))
    assert [each["allow"] for each in answer["problems"]] == [False, "too-many-paths"]
    assert preview.save(preview.new("card-game/traps", **trap, allow="too-many-paths"))["saved"]


def test_a_trap_that_is_too_long_for_its_card_is_not_saved(serve):
    preview = serve("title: Mine\n")
    answer = preview.save(preview.new("card-game/traps", **PIT | {"name": "Long name " * 60}))
    assert not answer["saved"] and "error" in [each["severity"] for each in answer["problems"]]
    assert Path("deck.yaml").read_text() == "title: Mine\n"


def test_typing_in_a_large_deck_reads_little_of_it_and_finds_the_same(
    serve, without_pictures, monkeypatch
):
    pit = "{type: pit, difficulty: 5, conceal: 9, paths: [force, will]"
    others = "".join(f"  Trap {letter}: {pit}}}\n" for letter in "ABCDEFGHIJKLMNOPQRST")
    preview = serve(
        f"traps:\n{others}  Bad: {pit}, copies: x}}\n  Hatch: {pit}, bypass: 12}}\n"
        "tables:\n  Hall: {roll: d2, 1: Hatch, 2: Trap A}\n"
    )
    sizes, load = [], open_deck.load_form
    monkeypatch.setattr(
        open_deck, "load_form", lambda *how: sizes.append(len((it := load(*how)).entries)) or it
    )
    draft = preview.draft("Hatch", bypass_guard="trap b", color="plaid") | {"anyway": True}
    draft["values"]["name"] = "Flap"
    typing = preview.do("entry/try", draft=draft)
    assert max(sizes) == 3
    loads = len(sizes)
    assert preview.do("entry/try", draft=draft) == typing and len(sizes) == loads + 1
    saving = preview.save(draft)
    assert max(sizes) == 23
    for key, codes in {"problems": ["bad-value"], "others": ["unknown-trap"]}.items():
        assert [it["says"] for it in typing[key]] == [it["says"] for it in saving[key]]
        assert [it["code"] for it in typing[key] if it["severity"] == "error"] == codes


@pytest.mark.usefixtures("without_pictures")
class TestSettings:
    DECK = "# Mine\ntitle: Old  # for now\npaper: a4\n\ncards: [Key]\n"

    def test_they_change_their_own_lines(self, serve):
        preview = serve(self.DECK)
        assert preview.save(preview.draft(None, title="New", rules={"roll": "2d10"}))["saved"]
        preview.do("choose", deck=preview.deck, options={"paper": "letter", "language": "de"})
        saved = Path("deck.yaml").read_text()
        assert saved.startswith("# Mine\ntitle: New  # for now\npaper: letter\n")
        assert "rules:\n  roll: 2d10\n" in saved and "language: de\n" in saved
        values = {each["name"]: each["value"] for each in preview.now["controls"]}
        assert (values["paper"], values["language"]) == ("letter", "de")

    @pytest.mark.parametrize("name", ["deck.yaml", "d12"])
    def test_print_options_outlast_the_server(self, serve, write, name):
        write(self.DECK)
        first = serve(name=name)
        first.do("choose", deck=first.deck, options={"paper": "letter", "theme": "low-ink"})
        first.stop()
        options = serve(name=name).server.open_deck.deck.options
        assert (options.paper.width, options.look.name) == (pytest.approx(215.9), "low-ink")

    def test_they_are_still_shown_when_the_file_is_broken(self, serve, save):
        preview = serve(self.DECK.replace("a4", "letter"))
        save("title: Old\ncards: [\n")
        state = preview.state(lambda state: state["held"])
        assert (state["deck"]["title"], state["controls"][0]["value"]) == ("Old", "letter")
