"""Adding a trap to a deck file leaves every byte that was there."""

import os
from pathlib import Path

import pytest

import trapprint
from trapprint.preview.form import saving
from trapprint.preview.form.entries import TrapForm
from trapprint.preview.form.trial import try_out

FORM = TrapForm(
    name="Room #3: Café",
    difficulty="5",
    conceal="15",
    types=[{"type": "pit", "paths": {"force": "9", "reason": ""}}, {"type": "pit"}],
    clues="Dust: none.\nA draught, [faint].",
    text='It says "no".\n\n- one\n  - two',
)
SMALL = TrapForm(name="New", difficulty="5", conceal="15", types=[{"type": "pit"}])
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


def add(name="deck.yaml", form=FORM, revision=None):
    revision = revision or saving.target_of(name).revision
    saving.add_trap(name, revision, form, try_out(form, None).trap)


def inserted(before, after):
    """What was put in at one place. It fails if anything else differs."""
    start = next((n for n, old in enumerate(before) if old != after[n]), len(before))
    end = len(after) - (len(before) - start)
    assert end > start and after[:start] + after[end:] == before
    return after[start:end]


def refusal(name="deck.yaml", **how):
    before = {path: path.read_bytes() for path in Path().iterdir() if path.is_file()}
    with pytest.raises(trapprint.DeckError) as refused:
        add(name, **how)
    assert {path: path.read_bytes() for path in Path().iterdir() if path.is_file()} == before
    return refused.value.problems[0].message


@pytest.mark.parametrize("shape", SHAPES)
def test_the_trap_is_only_inserted(write, shape):
    write(f"traps:\n  Far: {OLD}\n", "other.yaml")
    before = SHAPES[shape].encode()
    names = [entry.name for entry in trapprint.load(write(before)).entries if entry.group == "trap"]
    add()
    inserted(before, Path("deck.yaml").read_bytes())
    deck = trapprint.load("deck.yaml")
    traps = [entry for entry in deck.entries if entry.group == "trap"]
    assert not deck.errors and [trap.name for trap in traps] == [*names, FORM.name]
    assert (traps[-1].text, traps[-1].clues) == (FORM.text, tuple(FORM.clues.split("\n")))
    assert sorted(path.name for path in Path().iterdir()) == ["deck.yaml", "other.yaml"]


@pytest.mark.parametrize(
    ("shape", "step"), [("mapping", "  "), ("four spaces", "    "), ("tabs", "\t")]
)
def test_it_takes_the_files_indent_and_leaves_the_next_heading_alone(write, shape, step):
    write(SHAPES[shape].encode())
    add(form=SMALL)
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
def test_a_link_stays_a_link_and_the_mode_is_kept(write):
    real = Path(write(BLOCK, "real.yaml"))
    real.chmod(0o640)
    Path("deck.yaml").symlink_to(real)
    add()
    assert Path("deck.yaml").is_symlink() and "Café" in real.read_text("utf-8")
    assert real.stat().st_mode & 0o777 == 0o640
    real.chmod(0o440)
    assert "read-only" in refusal(form=SMALL)


def test_a_file_that_has_changed_is_left_alone(write, monkeypatch):
    revision = saving.target_of(write(BLOCK)).revision
    write(BLOCK + "# later\n")
    assert "has changed" in refusal(revision=revision)

    def load_as_the_gm_saves(path, **options):
        write(BLOCK + "# later still\n")
        return trapprint.load(path, **options)

    monkeypatch.setattr(saving, "load", load_as_the_gm_saves)
    with pytest.raises(trapprint.DeckError, match="has changed"):
        add()
    assert Path("deck.yaml").read_text("utf-8") == BLOCK + "# later still\n"


@pytest.mark.parametrize(
    ("content", "name", "why"),
    [
        ("system: 2d10\n", "deck.yaml", "for the 2d10 system"),
        ("name,text\nKey,Opens\n", "deck.csv", "spreadsheet"),
        ("traps: [\n", "deck.yaml", "can't be read"),
        ("traps: Old\n", "deck.yaml", "as that is written"),
        ("- a list\n", "deck.yaml", "as that is written"),
        (f"traps:\n  new: {OLD}\n", "deck.yaml", "already has a trap"),
        ("tables:\n  T:\n    roll: d2\n    1-2: Gold\n", "deck.yaml", "would break the deck"),
    ],
)
def test_what_cannot_be_done_is_refused(write, content, name, why):
    assert why in refusal(write(content, name), form=SMALL)


def test_other_refusals(write):
    assert "comes with trapprint" in saving.target_of("traps").refusal.message
    write(BLOCK.encode("cp1252"))
    assert "folder" in refusal(".")
    assert 'has no "Ж"' in refusal(form=SMALL.model_copy(update={"name": "Ж"}))
