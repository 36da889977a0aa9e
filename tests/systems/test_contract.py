"""What must hold for every system in the registry."""

import json
import re
from pathlib import Path

import pytest
from pdfs import Pdf

import trapprint
from trapprint.loader.known_keys import SECTION_KEYS
from trapprint.systems.registry import SYSTEMS

PACKAGE = Path(trapprint.__file__).parent


@pytest.mark.parametrize("system", SYSTEMS)
def test_a_system_keeps_the_contract(system, run, write):
    sections = {section.key for section in SYSTEMS[system].sections}
    assert SYSTEMS[system].name == system
    assert {"traps", "tables", "cards"} <= sections <= set(SECTION_KEYS)
    assert run("new", "mine.yaml", "--system", system).exit_code == 0
    assert run("check", "--strict", "mine.yaml").exit_code == 0
    traps = [
        e for e in json.loads(run("list", "mine.yaml", "--json").stdout) if e["group"] == "trap"
    ]
    assert traps and all(trap["system"] == system and trap["copies"] == 1 for trap in traps)

    name = traps[0]["name"]
    write(f"system: {system}\ninclude: mine.yaml\ntables: {{T: {{roll: d4, 1-4: {name}}}}}")
    assert name in run("roll", "deck.yaml", "T").stdout
    for command in (
        ["build", "deck.yaml"],
        ["sheet", "deck.yaml"],
        ["reference", "--system", system],
    ):
        result = run(*command)
        assert result.exit_code == 0 and "warning" not in result.stderr
    for stem in ("deck", "deck-sheets", "deck-traps"):
        assert name in Pdf(f"out/{stem}.pdf").text
    assert len(Pdf("out/deck-traps.pdf").pages) == len(traps)
    assert len(Pdf("out/reference.pdf").text) > 200


def test_only_a_systems_own_package_names_it():
    named = re.compile("|".join(f'"{name}"' for name in SYSTEMS))
    parts = ("builder", "export", "formats", "imposition", "loader", "render", "validation")
    for part in parts:
        files = list((PACKAGE / part).rglob("*.py"))
        assert files and [file for file in files if named.search(file.read_text("utf-8"))] == []


def test_decks_of_different_systems_build_in_one_command(run):
    only = (f"--only={name}" for name in ("Dart Storm", "Gas", "Room or Passage"))
    assert run("build", "2d10", "d12", *only).exit_code == 0
    assert {path.name for path in Path("out").glob("*.pdf")} == {
        "2d10.pdf",
        "d12.pdf",
        "d12-sheets.pdf",
    }
    darts = next(card.text for card in Pdf("out/2d10.pdf").cards if "Dart Storm" in card.text)
    for part in ("10 FT RADIUS", "15 DETECT", "20 NO SEARCH", "25 DISARM", "+6 DARTS", "2 DAMAGE"):
        assert part.replace(" ", "") in darts.replace(" ", "")
    gas = " ".join(card.text for card in Pdf("out/d12.pdf").cards if card.text.startswith("Gas"))
    assert all(part in gas for part in ("10+", "7+", "Passage 9", "Chest 5–6", "12 Deadly poison"))
    sheets = Pdf("out/d12-sheets.pdf").text
    assert all(part in sheets for part in ("23 in 144", "16.0%", "Quickrot", "12DD"))
