"""Listing, starting and copying decks, and keeping to the page's folder."""

import os
import shutil
from base64 import b64encode
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

import trapprint
from trapprint.files import bundled

pytestmark = pytest.mark.usefixtures("without_pictures")


def entries(name):
    deck = trapprint.load(name)
    assert not deck.errors
    return sorted(repr(sorted(entry.as_json().items())) for entry in deck.entries)


def png():
    saved = BytesIO()
    Image.new("RGB", (9, 9), "red").save(saved, "PNG")
    return b64encode(saved.getvalue()).decode()


def test_a_bare_start_lists_the_folders_decks_with_the_recent_first(serve, write):
    write("title: Crypt\ncards: [Key]\n", "crypt.yaml")
    write("name,text\nKey,Opens\n", "notes/loot.csv")
    write("services: {web: {}}\n", "compose.yaml")
    first = serve()
    first.do("decks/start", title="Tom’s Tower", system="stat-block", game="5e")
    first.do("decks/open", deck="crypt.yaml")
    first.stop()
    decks = serve().ask("/api/decks").json["decks"]
    assert [(it["id"], it["title"], it["holds"]) for it in decks if not it["is_bundled"]] == [
        ("crypt.yaml", "Crypt", "1 card"),
        ("toms-tower.yaml", "Tom’s Tower", ""),
        ("notes/loot.csv", "loot", "1 card"),
    ]
    assert sum(deck["is_bundled"] for deck in decks) == len(bundled.decks())


def test_a_new_deck_replaces_no_file_and_can_be_undone(serve, write):
    write("mine", "crypt.yaml")
    preview = serve()
    preview.do("decks/start", title="../Crypt", system="d12")
    assert preview.deck == "crypt-2.yaml" and Path("crypt.yaml").read_text() == "mine"
    preview.undo()
    assert preview.now["deck"] is None and not Path("crypt-2.yaml").exists()
    preview.undo(redo=True)
    assert preview.now["deck"]["title"] == "../Crypt"


@pytest.mark.parametrize("name", ["starter", "d12", "stat-block.csv", "changed.yaml"])
def test_a_copy_has_the_same_entries_and_can_be_edited(serve, write, name):
    shutil.copy(bundled.DECKS / "new/stat-block.csv", ".")
    first = trapprint.load("2d10").entries[0].name
    write(f"include: 2d10\nchange: {{traps: {{{first}: {{detect: 33}}}}}}\n", "changed.yaml")
    preview = serve(name=name)
    preview.do("decks/copy", deck=preview.deck)
    assert preview.deck != name and entries(preview.deck) == entries(name)
    assert preview.save(preview.draft(preview.now["cards"][0]["name"], copies="3"))["saved"]


def test_nothing_outside_the_folder_is_opened_or_written(serve, write):
    write("cards: [Far]\n", "far/far.yaml")
    write("include: ../far/far.yaml\n", "home/deck.yaml")
    Path("home/link.yaml").symlink_to("../far/far.yaml")
    Path("home/art").symlink_to("../far")
    preview = serve(name="home/deck.yaml")
    preview.server.open_deck.allow_folders = ["far"]
    preview.do("options", options=None)
    for deck in ["../far/far.yaml", "link.yaml", str(Path("far/far.yaml").resolve())]:
        assert preview.ask("/api/decks/open", {"deck": deck}).codes == ["missing-file"]
    ask = {"deck": preview.deck, "action": "delete", "cards": [preview.card("Far")]}
    assert preview.ask("/api/entry/arrange", ask).codes == ["not-editable"]
    draft = preview.new("card-game/cards", name="Near")
    draft["at"] = {"file": "far/far.yaml", "name": "Far"}
    assert preview.ask("/api/entry/try", {"draft": draft, "save": True}).codes == ["not-editable"]
    art = {"deck": preview.deck, "beside": None, "file": {"name": "a.png", "content": png()}}
    assert "outside" in preview.ask("/api/art", art).json["problems"][0]["says"]
    assert [(p.name, p.read_text()) for p in Path("far").iterdir()] == [
        ("far.yaml", "cards: [Far]\n")
    ]


def test_art_is_kept_once_under_a_safe_name(serve):
    preview = serve("cards: [Key]\n")

    def drop(name, content):
        file = {"name": name, "content": content}
        return preview.ask("/api/art", {"deck": preview.deck, "beside": None, "file": file})

    assert drop("../../My Map.PNG", png()).json == {"name": "art/my-map.png"}
    assert drop("again.png", png()).json == {"name": "art/my-map.png"}
    assert drop("notes.png", b64encode(b"words").decode()).status == 422
    assert drop("run.sh", png()).status == 422
    assert [path.name for path in Path("art").iterdir()] == ["my-map.png"]


@pytest.mark.skipif(os.name == "nt", reason="Windows won't move a folder that is watched")
@pytest.mark.parametrize("is_inside", [False, True])
def test_saves_are_followed_after_the_folder_is_replaced(serve, write, monkeypatch, is_inside):
    home = Path(write("title: One\n", "home/deck.yaml")).resolve().parent
    monkeypatch.chdir(home if is_inside else ".")
    preview = serve(name="deck.yaml" if is_inside else "home/deck.yaml")
    copy = shutil.copytree(home, home.with_name("copy"))
    shutil.rmtree(home)
    copy.rename(home)
    for title in ("Two", "Three"):
        (home / "deck.yaml").write_text(f"title: {title}\n")
        preview.state(lambda state, title=title: state["deck"]["title"] == title)
