"""A save changes one entry's lines, and leaves every other byte of the file."""

import os
from difflib import ndiff
from pathlib import Path

import pytest

import trapprint
from trapprint.files import bundled
from trapprint.preview.editing import drafts
from trapprint.preview.editing.deck_text import DeckText
from trapprint.preview.editing.drafts import Address, Draft
from trapprint.preview.editing.values import values_of

pytestmark = pytest.mark.usefixtures("without_pictures")

TRAP = {
    "name": "Room #3: Café",
    "difficulty": "5",
    "conceal": "15",
    "types": [{"type": "pit", "paths": [["force", "9"], ["reason", ""]]}, {"type": "pit"}],
    "clues": ["Dust: none.", "A draught, [faint]."],
    "text": 'It says "no".\n\n- one\n  - two',
}
SMALL = {"name": "New", "difficulty": "5", "conceal": "15", "types": [{"type": "pit"}]}
OLD = "{type: pit, difficulty: 5, conceal: 9}"
BLOCK = "# Mine\ntraps:  # all\n  Old:\n    type: pit  # deep\n    difficulty: 5\n    conceal: 9\n\n# Loot\ncards:\n  Clé: Opens.\n"
SHAPES = {
    "mapping": BLOCK,
    "four spaces": BLOCK.replace("  ", "    "),
    "tabs": BLOCK.replace("\n    ", "\n\t\t").replace("\n  ", "\n\t"),
    "list": "traps:\n  - name: Old\n    type: pit\n    difficulty: 5\n    conceal: 9\ntitle: T\n",
    "list at the margin": f"Traps:\n- Old: {OLD}\n# end\ncards: [Key]\n",
    "absent": "cards:\n  Key: Opens.\n# the end",
    "ends in a block": "cards:\n  Key:\n    text: |\n      Opens.\n      # not a comment",
    "empty section": "traps:  # soon\ncards: [Key]\n",
    "empty file": "",
    "only comments": "# Soon\n",
    "flow mapping": f"traps: {{Old: {OLD}}}  # }}\n",
    "flow list": f"traps: [\n  {{Old: {OLD}}},  # one ]\n]\n",
    "empty flow mapping": "traps: {}\n",
    "empty flow list": "traps: []\n",
    "json": '{"title": "It\'s }", "cards": ["Key"]}\n',
    "json with traps": '{\n "title": "T",\n "traps": {}\n}\n',
    "documents": f"traps:\n  Old: {OLD}\n---\nsystem: d12\ncards: [Key]\n",
    "ended document": "---\ncards: [Key]\n...\n",
    "anchors": f"traps:\n  Old: &old {OLD}\n  Twin:\n    <<: *old\n",
    "loose": "cards:\n  Room #3: DC 15: fall\n  Key:\u00a0*Bold* start\n",
    "includes": "include: other.yaml\n",
}


def text():
    return DeckText.read(Path("deck.yaml"), "deck.yaml")


def add(values=TRAP):
    made = drafts.propose(text(), Draft(deck="", kind="card-game/traps", values=values), [])
    Path("deck.yaml").write_bytes(made.text.content)


def changed(deck, listing, entry, **values):
    model = listing.section.model
    base = values_of(model, drafts.spelt_out(model, entry, True))
    at = Address(file=deck.name, name=entry.title)
    draft = Draft(deck="", kind=drafts.kind_of(listing), at=at, base=base, values=base | values)
    return drafts.propose(deck, draft, []).text


def differences(before, after):
    return [line for line in ndiff(before.split("\n"), after.split("\n")) if line[0] in "+-"]


def inserted(before, after):
    """What was put in at one place. It fails if anything else differs."""
    start = next((n for n, old in enumerate(before) if old != after[n]), len(before))
    end = len(after) - (len(before) - start)
    assert end > start and after[:start] + after[end:] == before
    return after[start:end]


def files():
    return {path: path.read_bytes() for path in Path().iterdir() if path.is_file()}


def refusal(preview, draft):
    before = files()
    answer = preview.ask("/api/entry/try", {"draft": draft, "save": True}).json
    assert files() == before and not answer.get("saved")
    return answer["problems"][0]["says"]


@pytest.mark.parametrize("shape", SHAPES)
def test_a_new_trap_is_only_inserted(write, shape):
    write(f"traps:\n  Far: {OLD}\n", "other.yaml")
    before = SHAPES[shape].encode()
    names = [entry.name for entry in trapprint.load(write(before)).entries if entry.group == "trap"]
    add()
    if not shape.startswith(("empty flow", "json with")):  # whose brackets make way
        inserted(before, Path("deck.yaml").read_bytes())
    deck = trapprint.load("deck.yaml")
    traps = [entry for entry in deck.entries if entry.group == "trap"]
    assert not deck.errors and [trap.name for trap in traps] == [*names, TRAP["name"]]
    assert (traps[-1].text, traps[-1].clues) == (TRAP["text"], tuple(TRAP["clues"]))


@pytest.mark.parametrize("shape", [name for name in SHAPES if "Old" in SHAPES[name]])
def test_a_change_reaches_one_trap_and_keeps_every_comment(write, shape):
    before = trapprint.load(write(SHAPES[shape].encode())).entries
    listing = next(it for it in text().listings() if it.section.key == "traps")
    after = changed(text(), listing, listing.entries[0], conceal="12").saved.text
    now = trapprint.load(write(after.encode())).entries
    assert [it.as_json() for it in now] == [
        it.as_json() | ({"conceal": 12} if it.name == "Old" else {}) for it in before
    ]
    assert after.count("#") == SHAPES[shape].count("#")
    if shape != "anchors":  # where the twin must be written out
        assert len(differences(SHAPES[shape], after)) == 2


@pytest.mark.parametrize(
    "path", sorted((bundled.DECKS / "new").glob("*.yaml")), ids=lambda it: it.stem
)
def test_every_kind_of_entry_goes_through_its_form_unchanged(path):
    deck = DeckText.read(path, path.name)
    for listing in deck.listings():
        for entry in listing.entries:
            assert changed(deck, listing, entry).content == deck.content
            after = changed(deck, listing, entry, copies="7").saved.text
            assert "copies: 7" in after
            if drafts.spelt_out(listing.section.model, entry, True) is entry:
                assert len(differences(deck.saved.text, after)) <= 2


@pytest.mark.parametrize(
    ("shape", "step"), [("mapping", "  "), ("four spaces", "    "), ("tabs", "\t")]
)
def test_it_takes_the_files_indent_and_leaves_the_next_heading_alone(write, shape, step):
    write(SHAPES[shape].encode())
    add(SMALL)
    fields = "".join(
        f"{step * 2}{line}\n" for line in ("difficulty: 5", "conceal: 15", "type: pit")
    )
    assert f"conceal: 9\n{step}New:\n{fields}\n# Loot\n" in Path("deck.yaml").read_text("utf-8")


@pytest.mark.parametrize(
    ("encoding", "mark", "end"),
    [
        ("utf-8", "\ufeff", "\r\n"),
        ("utf-16-le", "\ufeff", "\r\n"),
        ("utf-16-be", "", "\n"),
        ("utf-16-be", "\ufeff", "\n"),
        ("utf-32-le", "\ufeff", "\n"),
        ("cp1252", "", "\r"),
    ],
)
def test_it_takes_the_files_encoding_and_line_ends(write, encoding, mark, end):
    before = mark + BLOCK.replace("\n", end)
    write(before.encode(encoding))
    add()
    added = inserted(before, Path("deck.yaml").read_bytes().decode(encoding))
    assert "Café" in added and not set(added.replace(end, "")) & {"\r", "\n"}


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes")
def test_a_link_stays_a_link_and_the_mode_is_kept(write, serve):
    real = Path(write(BLOCK, "real.yaml"))
    real.chmod(0o640)
    Path("deck.yaml").symlink_to(real)
    preview = serve(name="deck.yaml")
    assert preview.save(preview.new("card-game/traps", **TRAP))["saved"]
    assert Path("deck.yaml").is_symlink() and "Café" in real.read_text("utf-8")
    assert real.stat().st_mode & 0o777 == 0o640
    real.chmod(0o440)
    assert "read-only" in refusal(preview, preview.new("card-game/traps", **SMALL))


def test_an_edit_made_elsewhere_is_noticed_and_kept(serve, save):
    preview = serve(BLOCK)
    draft = preview.draft("Old", conceal="12")
    save("# A new first line\n" + BLOCK.replace("difficulty: 5", "difficulty: 6"))
    answer = preview.save(draft)
    assert (answer["saved"], answer["changed_elsewhere"]) == (False, ["Difficulty"])
    assert preview.save(draft | {"anyway": True})["saved"]
    both = BLOCK.replace("difficulty: 5", "difficulty: 6").replace("9", "12")
    assert Path("deck.yaml").read_text("utf-8") == "# A new first line\n" + both

    save(BLOCK.replace("Old", "Older"))
    assert "renamed or deleted" in refusal(preview, draft)


def test_a_save_that_comes_while_the_draft_is_checked_wins(serve, write, monkeypatch):
    preview = serve(BLOCK)
    draft = preview.draft("Old", conceal="12")
    later = lambda *_: (write(BLOCK + "# later\n") and [], [])  # noqa: E731
    monkeypatch.setattr(preview.server.open_deck, "proof", later)
    assert preview.ask("/api/entry/try", {"draft": draft, "save": True}).codes == ["file-changed"]
    assert Path("deck.yaml").read_text("utf-8") == BLOCK + "# later\n"


@pytest.mark.parametrize(
    ("content", "name", "trap", "why"),
    [
        ("name,text\nKey,Opens\n", "deck.csv", "New", "spreadsheet"),
        ("traps: [\n", "deck.yaml", "New", "can't be read"),
        ("- a list\n", "deck.yaml", "New", "not a deck file"),
        (f"traps:\n  new: {OLD}\n", "deck.yaml", "New", "already has a trap"),
        (BLOCK.encode("cp1252"), "deck.yaml", "Ж", 'has no "Ж"'),
        (None, "traps", "New", "comes with trapprint"),
        (None, ".", "New", "folder"),
    ],
)
def test_what_cannot_be_done_is_refused(serve, write, content, name, trap, why):
    preview = serve(name=write(content, name) if content else name)
    assert why in refusal(preview, preview.new("card-game/traps", **SMALL | {"name": trap}))


def test_the_first_releases_route_adds_only_to_the_file_that_it_saw(serve, write):
    preview = serve(BLOCK)
    ask = {"trap": SMALL, "revision": preview.now["target"]["revision"]}
    assert preview.ask("/api/trap/add", ask | {"revision": "old"}).codes == ["file-changed"]
    assert preview.ask("/api/trap/add", ask).json["in_deck"]
    assert "New:" in inserted(BLOCK, Path("deck.yaml").read_text("utf-8"))


@pytest.mark.parametrize(
    "rows", ["[A drip., A scream.]", "[1: A drip., 2: A scream.]", "{1: A drip., next: A scream.}"]
)
def test_a_tables_form_shows_the_rows_that_lack_a_roll(write, rows):
    write(f"tables:\n  Noises:\n    rows: {rows}\n")
    listing = next(each for each in text().listings() if each.entries)
    first, second = values_of(listing.section.model, listing.entries[0])["table"]["rows"]
    assert (first, second["result"]) == ({"range": "1", "result": "A drip."}, "A scream.")
