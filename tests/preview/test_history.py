"""Deleting, copying and moving entries, and undoing anything."""

from pathlib import Path

import pytest

from trapprint.preview.memory import memory_of

pytestmark = pytest.mark.usefixtures("without_pictures")

KEY, ROPE, LAMP = (
    "  # Found in room 3\n  Key: Opens.  # brass\n",
    "  Rope:\n    text: Holds.\n    # fifty feet\n    copies: 2\n",
    "  Lamp: Shines.\n",
)
TOP = "# My loot\ncards:\n"
DECK = TOP + KEY + ROPE + LAMP


def saved():
    return Path("deck.yaml").read_text()


def test_each_step_is_undone_and_redone_even_after_a_restart(serve):
    preview = serve(DECK)
    steps = [DECK]
    for action, names, expected in [
        ("move", ["Key", "Lamp"], TOP + ROPE + LAMP + KEY),
        ("delete", ["Rope"], TOP + LAMP + KEY),
        ("duplicate", ["Lamp"], TOP + LAMP + "  Lamp 2: Shines.\n" + KEY),
    ]:
        preview.arrange(action, *names)
        assert saved() == expected
        steps.append(expected)
    preview.do("choose", deck=preview.deck, options={"paper": "letter"})
    steps.append(saved())
    preview.stop()

    preview = serve(name="deck.yaml")
    assert preview.now["undo"] == "change the paper"
    for expected in steps[-2::-1]:
        assert preview.undo().status == 200 and saved() == expected
    assert preview.undo().status == 422
    for expected in steps[1:]:
        assert preview.undo(redo=True).status == 200 and saved() == expected


def test_an_undo_keeps_what_was_typed_elsewhere_or_refuses(serve, save):
    far = "".join(f"  Coin {number}: Gold.\n" for number in range(4))
    preview = serve(DECK + far)
    preview.arrange("delete", "Rope")
    save(saved() + "  Map: Torn.\n")
    assert preview.undo().status == 200 and saved() == DECK + far + "  Map: Torn.\n"

    save(edited := saved().replace("Holds", "Frays"))
    assert preview.undo(redo=True).codes == ["file-changed"] and saved() == edited


def test_what_would_break_the_deck_or_hit_another_entry_is_refused(serve, save):
    preview = serve(deck := DECK + "reference cards: [Skill-Roll Table]\n")
    ask = {"deck": preview.deck, "cards": [preview.card("Passed Roll")]}
    assert preview.ask("/api/entry/arrange", ask | {"action": "duplicate"}).codes == ["cannot-edit"]
    assert saved() == deck
    ask["cards"] = [preview.card("Key")]
    save(deck := "paper: a9\ncards:\n\n  Crown: Now on the Key's line.\n")
    assert preview.ask("/api/entry/arrange", ask | {"action": "delete"}).codes == ["held"]
    assert saved() == deck


def test_the_last_entries_can_be_deleted(serve):
    preview = serve(DECK)
    preview.arrange("delete", "Key", "Rope", "Lamp")
    assert preview.now["cards"] == [] and saved().startswith("# My loot\n")
    assert [problem["code"] for problem in preview.now["problems"]] == ["empty-deck"]


def test_an_included_file_is_changed_where_it_lies(serve, write):
    write(DECK, "loot/loot.yaml")
    preview = serve("include: [loot/loot.yaml, 2d10]\n")
    assert preview.save(preview.draft("Lamp", text="Glows."))["saved"]
    assert Path("loot/loot.yaml").read_text() == DECK.replace("Shines", "Glows")
    theirs = next(card["id"] for card in preview.now["cards"] if card["group"] == "trap")
    answer = preview.ask("/api/entry/open", {"deck": preview.deck, "card": theirs})
    assert answer.codes == ["not-editable"]


def test_a_draft_outlasts_the_server_and_the_newer_one_wins(serve):
    first = serve()
    first.do("drafts", drafts={"a": {"changed": 2, "values": {"name": "Pit"}}})
    first.stop()
    kept = serve().do("drafts", drafts={"a": {"changed": 1}})["drafts"]
    assert kept["a"]["values"] == {"name": "Pit"}


def test_a_duplicate_takes_a_name_that_is_free_however_the_others_are_spelt(serve, write):
    write("cards: [Lamp 3]\n", "more.yaml")
    preview = serve("include: more.yaml\ncards:\n  Lamp: Shines.\n  LAMP 2: Glows.\n")
    preview.arrange("duplicate", "Lamp")
    assert "  Lamp 4: Shines.\n" in saved()


@pytest.mark.parametrize("content", ['{"a": 1}', "[1]", "null", '[{"label": "x"}]', "[["])
def test_a_damaged_memory_is_forgotten(serve, content):
    memory = memory_of(Path.cwd())
    memory.mkdir(parents=True)
    for name in ("history", "recent", "drafts"):
        (memory / f"{name}.json").write_text(content)
    preview = serve(DECK)
    assert preview.now["undo"] is None and preview.ask("/api/decks").status == 200
    assert list(preview.do("drafts", drafts={"a": {"changed": 1}})["drafts"]) == ["a"]
