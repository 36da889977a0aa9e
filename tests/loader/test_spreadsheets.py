import csv
import datetime
import io
import json
import zipfile
from pathlib import Path

import pytest
from openpyxl import Workbook
from pdfs import Pdf

import trapprint
from trapprint.formats import spreadsheet
from trapprint.systems.registry import SYSTEMS

ROWS = [
    ["Name", "Type", "Difficulty", "Conceal", "To Hit", "Force", "Reason", "Copies", "Text"],
    ["Dart", "ranged", "5", "20", "+2", "15", "12", "", 'Sharp, "very";\n\nand é.'],
    ["Key", "", "", "", "", "", "", "2", "Opens it."],
]
AS_YAML = """
traps:
  Dart: {type: ranged, difficulty: 5, conceal: 20, to hit: 2, paths: {force: 15, reason: 12},
         text: "Sharp, \\"very\\";\\n\\nand é."}
cards:
  Key: {copies: 2, text: Opens it.}
"""


def as_csv(rows, separator=",", encoding="utf-8"):
    written = io.StringIO()
    csv.writer(written, delimiter=separator).writerows(rows)
    return written.getvalue().encode(encoding)


def as_xlsx(merge=None, **sheets):
    book = Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append([int(c) if str(c).lstrip("+").isdigit() else c or None for c in row])
    if merge:
        sheet.merge_cells(merge)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()


@pytest.fixture
def listed(write):
    def listed(content, name="deck.csv"):
        deck = trapprint.load(write(content, name))
        assert deck.problems == []
        return [entry.as_json() for entry in deck.entries]

    return listed


TITLED = [["My dungeon"], [], ["Traps", "", "v2"], *ROWS[:2], [""] * 9, ROWS[0], ROWS[2], []]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("deck.csv", as_csv(ROWS)),
        ("deck.csv", as_csv(TITLED, ";")),
        ("deck.csv", b"sep=|\r\n" + as_csv(ROWS, "|")),
        ("deck.CSV", as_csv([["", *ROWS[0]], ["0", *ROWS[1]], ["1", *ROWS[2]]], ",", "utf-8-sig")),
        ("deck.tsv", as_csv(ROWS, "\t", "utf-16")),
        ("deck.xlsx", as_xlsx(Deck=TITLED)),
        (
            "deck.xlsx",
            as_xlsx(
                Traps=ROWS[:2],
                Cards=[["title", "@count", "description"], ["Key", "2", "Opens it."]],
            ),
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_spreadsheet_is_the_same_deck_as_its_yaml(listed, name, content):
    assert listed(content, name) == listed(AS_YAML, "deck.yaml")


@pytest.mark.parametrize("count", ["count", "Qty", "@count", "Quantity"])
def test_other_tools_column_names(listed, count):
    (card,) = listed(f"Title, {count}, Description\nKey, 3, Opens it.")
    assert (card["group"], card["name"], card["copies"], card["text"]) == (
        "card",
        "Key",
        3,
        "Opens it.",
    )


@pytest.mark.parametrize("suffix", ["csv", "tsv", "xlsx"])
@pytest.mark.parametrize("system", SYSTEMS)
def test_new_writes_a_spreadsheet_whose_columns_name_its_system(run, system, suffix):
    run("new", f"mine.{suffix}", "--system", system)
    assert run("check", "--strict", f"mine.{suffix}").exit_code == 0
    listed = json.loads(run("list", f"mine.{suffix}", "--json").stdout)
    assert listed[0]["system"] == system
    assert run("import", f"mine.{suffix}", "-o", "mine.yaml").exit_code == 0
    assert json.loads(run("list", "mine.yaml", "--json").stdout) == listed


def test_further_rows_add_types_and_signed_numbers_are_modifiers(listed):
    rows = "name,difficulty,conceal,type,power,will,reflex mod\nA,5,9,pit,+3,7,\n,,,melee,8,,-1\nA,5,9,pit,9,9,"
    (trap,) = listed(rows)
    assert [kind["paths"] for kind in trap["types"]] == [
        {"secrets": 7},
        {"force": 8},
        {"force": 9, "secrets": 9},
    ]
    assert (trap["types"][0]["modifiers"]["power"], trap["types"][1]["modifiers"]["reflex"]) == (
        3,
        -1,
    )


def test_a_group_column_makes_game_cards(listed):
    assert [e["group"] for e in listed("name,group,text\nA,Option,x\nB,features,y\nC,,z")] == [
        "option",
        "feature",
        "card",
    ]


def test_a_merged_cell_counts_for_each_of_its_rows(listed):
    book = as_xlsx(merge="B2:B3", Deck=[["name", "copies"], ["A", 3], ["B"], ["C"]])
    assert [entry["copies"] for entry in listed(book, "deck.xlsx")] == [3, 3, 1]


def test_a_merge_as_large_as_the_sheet_is_not_filled_in(listed):
    book, changed = as_xlsx(merge="B2:B3", Deck=[["name", "copies"], ["A", 3], ["B"]]), io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(book)) as old, zipfile.ZipFile(changed, "w") as new:
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b'"B2:B3"', b"'B2:XFD1048576'"))
    assert [entry["copies"] for entry in listed(changed.getvalue(), "deck.xlsx")] == [3, 3]


@pytest.mark.parametrize("rows", [[["A"]] * 6, [["A"] * 6]], ids=["long", "wide"])
def test_a_sheet_past_a_limit_is_refused_before_its_values_are_read(write, monkeypatch, rows):
    monkeypatch.setattr(spreadsheet, "MOST_ROWS", 5)
    monkeypatch.setattr(spreadsheet, "MOST_COLUMNS", 5)
    monkeypatch.setattr(spreadsheet, "_shown_rows", lambda *_: [])
    (problem,) = trapprint.load(write(as_xlsx(Deck=rows), "deck.xlsx")).problems
    assert problem.code == "too-big"


def test_other_columns_are_one_warning_and_reach_templates(run, write):
    write("name,Gold Cost,type\nKey,3,Tool\nRope,,Tool", "cards.csv")
    write("{{ card.name }} {{ card.type }} [{{ card.gold_cost }}]", "own.html")
    result = run("build", write("template: own.html\ninclude: cards.csv"), "--backs", "none")
    assert result.stderr.count("warning[") == 1 and '"Gold Cost" and "type"' in result.stderr
    assert [card.text for card in Pdf("out/deck.pdf").cards] == ["Key Tool [3]", "Rope Tool []"]


@pytest.mark.parametrize(
    ("name", "content", "code", "cell", "said"),
    [
        (
            "a.csv",
            'Loot\nname,text,copies\nA,"two\nlines",1\nB,x,lots',
            "bad-value",
            (4, 3),
            "row 4, column C",
        ),
        ("a.csv", "name,text\nA,Sharp, and long", "bad-cell", (2, 3), "under no column name"),
        ("a.csv", 'name,text\nA,"never closed\nB,x', "bad-spreadsheet", (2, 2), "does not end"),
        ("a.csv", "name,text\nA,罠", "missing-glyph", (2, 2), "column B"),
        ("a.csv", "name,text,Description\nA,x,y", "duplicate-key", (1, 3), "both give the text"),
        ("a.csv", "name,text\n,x", "missing-key", (2, 2), "name is missing"),
        ("a.csv", "A,x\nB,y", "no-header", (1, 1), '"name"'),
        (
            "a.xlsx",
            as_xlsx(Loot=[["name", "text"], ["A", datetime.date(2026, 1, 6)]]),
            "bad-cell",
            (2, 2),
            'sheet "Loot"',
        ),
        ("a.xlsx", as_xlsx(Loot=[["name", "text"], ["A", "=1+1"]]), "bad-cell", (2, 2), "formula"),
        ("a.xlsx", b"PK broken", "bad-spreadsheet", (None, None), "workbook"),
        ("a.xls", b"old", "bad-spreadsheet", (None, None), ".xls"),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else None,
)
def test_problems_point_to_the_row_and_column(write, name, content, code, cell, said):
    (problem,) = trapprint.load(write(content, name)).problems
    assert (problem.code, (problem.line, problem.column)) == (
        code,
        cell,
    ) and said in problem.message


def test_a_sheet_of_notes_is_named_and_left_out(write):
    deck = trapprint.load(write(as_xlsx(Notes=[["Remember snacks"]], Deck=ROWS), "deck.xlsx"))
    assert [(p.severity, p.code) for p in deck.problems] == [("warning", "no-header")]
    assert len(deck.entries) == 2


def test_a_folder_takes_spreadsheets_but_not_excels_lock_file(write):
    write("name\nA", "set/a.csv"), write("junk", "set/~$a.xlsx")
    assert [entry.name for entry in trapprint.load(Path("set")).entries] == ["A"]
