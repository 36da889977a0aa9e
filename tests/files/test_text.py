"""Bytes become the text that the GM typed, or a problem says that they may not have."""

import subprocess
import sys

import pytest

import trapprint

DECK = "cards:\n  Fosse œcuménique: Une fosse.\n"


def found(deck):
    return [(problem.severity, problem.code, problem.file) for problem in deck.problems]


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_unicode_is_read_without_a_note(write, encoding, mark):
    deck = trapprint.load(write((mark + DECK).encode(encoding)))
    assert (deck.entries[0].name, deck.problems) == ("Fosse œcuménique", [])


@pytest.mark.parametrize("name", ["Fosse œcuménique", "¿Qué? ¡Sí!", "Größe 3 m³, £5, ¾ ft"])
@pytest.mark.parametrize(("file", "text"), [("a.yaml", "cards:\n  {}: x"), ("a.csv", 'name\n"{}"')])
def test_windows_1252_is_read_with_a_note(write, name, file, text):
    deck = trapprint.load(write(text.format(name).encode("cp1252"), file))
    assert (deck.entries[0].name, found(deck)) == (name, [("note", "encoding", file)])
    assert "Windows-1252" in deck.problems[0].message and "UTF-8" in deck.problems[0].hint


@pytest.mark.parametrize(
    ("content", "read_as"),
    [
        ("Ключ: Открывает дверь".encode("cp1251"), "Windows-1252"),
        ("é: ".encode() + "é".encode("cp1252"), "Windows-1252"),
        ("Ťuk: šťáva".encode("cp1250"), "Latin-1"),  # charset-normalizer would say Japanese
    ],
)
def test_no_other_code_page_is_guessed(write, content, read_as):
    problems = trapprint.load(write(b"cards:\n  " + content)).problems
    assert [read_as in p.message for p in problems if p.code == "encoding"] == [True]


@pytest.mark.parametrize("allow", ["", "allow: [encoding]\n"])
def test_each_file_of_a_deck_has_its_note_unless_that_is_allowed(write, allow):
    files = {
        "deck.yaml": f"{allow}include: a.csv\ntemplate: a.html\nstylesheet: a.css\n{DECK}",
        "a.csv": "name\nClé",
        "a.html": "<p>é {{ card.text }}</p>",
        "a.css": "/* é */",
    }
    for name, text in files.items():
        write(text.encode("cp1252"), name)
    notes = [] if allow else [("note", "encoding", name) for name in sorted(files)]
    assert sorted(found(trapprint.load("deck.yaml"))) == notes


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.csv", "name\nDalle fêlée"),
        ("a.txt", "Dalle fêlée: CR 2; mechanical; touch trigger; no reset; Atk +9 melee (3d6); Search DC 20; Disable Device DC 18."),
    ],
)  # fmt: skip
def test_an_import_has_the_note(run, write, name, text):
    result = run("import", write(text.encode("cp1252"), name))
    assert "Dalle fêlée" in result.stdout and result.stderr.count("note[encoding]") == 1


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"{\\rtf1\\ansi\ncards:\\\n  A: x}", "Make Plain Text"),
        (b"%PDF-1.7\n\xe2\xe3", "a PDF"),
        (b"PK\x03\x04\x14\0", "word processor"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)), "not a text file"),
    ],
)
def test_what_is_not_text_is_one_error(write, content, said):
    (problem,) = trapprint.load(write(content)).problems
    assert problem.code == "bad-encoding" and said in str(problem)


def test_an_empty_file_logs_nothing(write):
    code = f"import trapprint; trapprint.load({str(write(''))!r})"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True).stderr == b""
