"""What Windows does differently, imitated. None of this has been run there."""

import gc
import json
import os
import sys
from pathlib import Path, PureWindowsPath
from types import SimpleNamespace

import click.core
import pytest
from pdfs import Pdf

import trapprint
from trapprint.cli import program, windows_shell
from trapprint.files import bundled, scratch
from trapprint.files.paths import resolved_inside

pytestmark = [
    pytest.mark.cold,
    pytest.mark.skipif(os.name != "posix", reason="the imitations need POSIX paths"),
]

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>'


@pytest.fixture
def typed(monkeypatch, capsys):
    """Runs the program on arguments that no shell has expanded. Returns its status and output."""
    monkeypatch.setattr(windows_shell, "ON_WINDOWS", True)
    monkeypatch.setattr(click.core, "os", SimpleNamespace(**vars(os) | {"name": "nt"}))
    for module, tuning in ((gc, "set_threshold"), (gc, "freeze"), (sys, "setswitchinterval")):
        monkeypatch.setattr(module, tuning, lambda *_: None)
    monkeypatch.setenv("PYDANTIC_DISABLE_PLUGINS", "__all__")

    def typed(*arguments):
        monkeypatch.setattr(sys, "argv", ["trapprint", *arguments])
        with pytest.raises(SystemExit) as end:
            program.run()
        return end.value.code, capsys.readouterr().out

    return typed


def test_only_is_not_matched_against_the_folders_files(typed, write):
    write("cards: [Spear Trap, Net]"), write("", "Spear.png"), write("", "Spears.txt")
    assert typed("build", "d*.yaml", "--only", "Spear*", "--backs", "none")[0] == 0
    assert ["Spear Trap" in card.text for card in Pdf("out/deck.pdf").cards] == [True]


@pytest.mark.parametrize(
    ("argument", "names"),
    [("?.*", ["A", "B"]), ("*.csv", ["B"]), ("[a].yaml", ["Old"]), ("**/c.yaml", ["C"])],
)
def test_a_deck_argument_is_expanded(typed, write, argument, names):
    write("cards: [A]", "a.yaml"), write("name\nB", "b.csv"), write("junk", "~$b.csv")
    write("cards: [Old]", "[a].yaml"), write("cards: [C]", "more/c.yaml")
    assert [each["name"] for each in json.loads(typed("list", argument, "--json")[1])] == names


def test_a_command_for_one_file_takes_a_wildcard_that_matches_one(typed, write):
    write("tables: {T: {roll: d2, 1-2: Rain.}}", "a.yaml"), write("name\nB", "b.csv")
    assert "Rain." in typed("roll", "*.yaml")[1] and "B" in typed("import", "*.csv")[1]
    assert typed("roll", "?.*")[0] == 2 and typed("check", "*.tsv")[0] == 1


def test_the_home_folder_still_has_its_short_name(typed, monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    assert typed("new", "~/mine.yaml")[0] == 0 and Path("home/mine.yaml").exists()


@pytest.fixture
def code_page(monkeypatch, tmp_path):
    """Windows-1252, and a temporary folder of the name that is given."""

    def code_page(name):
        (tmp_path / name).mkdir()
        monkeypatch.setattr("tempfile.tempdir", str(tmp_path / name))
        monkeypatch.setattr("locale.getencoding", lambda: "cp1252")
        monkeypatch.setattr("weasyprint.text.fonts.PREFERRED_ENCODING", "cp1252")

    return code_page


@pytest.mark.parametrize("name", ["Zoë", "Łukasz"])
def test_a_temporary_folder_with_an_accent_keeps_the_fonts(build, code_page, monkeypatch, name):
    usual = build("cards: {Key: Opens.}", cache=False)
    code_page(name)
    monkeypatch.setenv("PROGRAMDATA", str(Path.cwd() / "missing"))
    monkeypatch.setenv("PUBLIC", str(Path.cwd()))
    pdf = build("language: en\ncards: {Key: Opens.}", cache=False)
    assert pdf.problems == [] and pdf.fonts == usual.fonts


def test_with_no_plain_folder_to_be_had_it_says_what_to_set(run, write, code_page, monkeypatch):
    code_page("Zoë")
    monkeypatch.setattr(scratch, "_other_temporary_folders", lambda usual: [])
    result = run("build", write("language: fr\ncards: [Key]"), "--no-cache")
    assert result.exit_code == 1 and "TEMP" in result.stderr


@pytest.fixture
def followed(monkeypatch, tmp_path):
    """Makes the test's folder a mapped drive, and lists the paths that are followed.

    To POSIX, `//tmp/a/b` is `/tmp/a/b`; to Windows it is on the share `a` of the server `tmp`.
    """
    resolve, as_uri, followed = Path.resolve, Path.as_uri, []

    def on_the_share(path, strict=False):
        followed.append(str(path))
        real = resolve(path, strict)
        return Path(f"/{real}") if real.is_relative_to(tmp_path) else real

    def with_its_server(path):
        return PureWindowsPath(str(path)).as_uri() if path.root == "//" else as_uri(path)

    monkeypatch.setattr(Path, "resolve", on_the_share)
    monkeypatch.setattr(Path, "as_uri", with_its_server)
    return followed


def test_a_deck_on_a_mapped_drive_reads_its_own_files(build, write, followed):
    write(SVG, "my logo.svg"), write("p {color: red}", "more.css"), write("Part", "part.html")
    write((bundled.FONTS / "TrapprintSymbols.ttf").read_bytes(), "own.ttf")
    write("@import 'more.css'; @font-face {font-family: Own; src: url(own.ttf)}", "own.css")
    write('<img src="my logo.svg" width="9">{% include "part.html" %}', "own.html")
    pdf = build("template: own.html\nstylesheet: own.css\nfonts: own.ttf\ncards: [A]", cache=False)
    assert pdf.problems == [] and "Part" in pdf.text
    assert Path("own.css").resolve().as_uri()[:8] != "file:///"


def test_an_install_on_a_mapped_drive_reads_its_fonts(write, followed, monkeypatch):
    from trapprint.render.weasy.fetching import Fetcher

    font = Path(write(b"font", "install/fonts/a.ttf")).resolve()
    monkeypatch.setattr(bundled, "FONTS", font.parent)
    monkeypatch.setattr(bundled, "FOLDERS", (font.parent,))
    assert Fetcher(()).fetch(font.as_uri()).read() == b"font"


@pytest.mark.weasyprint_logs
@pytest.mark.parametrize(
    ("deck", "file"),
    [
        ("cards: {A: {image: //elsewhere/share/a.png}}", ""),
        ("cards: {A: {image: '\\\\elsewhere\\share\\a.png'}}", ""),
        ("include: //elsewhere/share/a.yaml", ""),
        ("template: own\ncards: [A]", '<img src="file://elsewhere/share/a.png">'),
        ("template: own\ncards: [A]", '<img src="file:////elsewhere/share/a.png">'),
        ("template: own\ncards: [A]", '{% include "//elsewhere/share/a.html" %}'),
        ("stylesheet: own\ncards: [A]", "@font-face {font-family: A; src: url(//elsewhere/s/a)}"),
    ],
)
def test_no_other_network_path_is_so_much_as_followed(write, followed, deck, file):
    write(file, "own")
    with pytest.raises(trapprint.DeckError):
        trapprint.build(trapprint.load(write(deck)), cache=False)
    assert not [path for path in followed if path.startswith("//elsewhere")]


@pytest.mark.parametrize(
    "path", ["//server/other/a", "//?/UNC/elsewhere/s/a", "/??/UNC/elsewhere/s/a", "//./pipe/a"]
)
def test_nor_is_another_share_of_the_same_server_or_another_spelling(followed, path):
    assert resolved_inside(Path(path), [Path("//server/share/decks")]) is None and not followed


def test_the_rest_of_the_decks_own_share_is_still_outside(write, followed):
    write(SVG, "a.svg")
    deck = trapprint.load(write("cards: {A: {image: ../a.svg}}", "decks/deck.yaml"))
    assert [problem.code for problem in deck.problems] == ["outside-folder"]
