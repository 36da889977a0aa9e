"""A deck from another GM, past a limit, or on a failing disk."""

import base64
import errno
import io
import os
import socket
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from pdfs import Pdf
from PIL import Image

SECRET = "TOPSECRET"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'
OWN = "template: own.html\nstylesheet: own.css\ncards: [A]"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links and resource limits")


@pytest.fixture
def foreign(write):
    """Writes a deck's files into a folder that has private files beside it."""
    write(f"cards: [{SECRET}]", "private.yaml")
    write(SVG.format(f"<text y='5'>{SECRET}</text>"), "private.svg")
    write(f"p::after {{content: '{SECRET}'}}", "private.css")

    def foreign(deck=OWN, html="<p>{{ card.name }}</p>", css=""):
        write(html, "theirs/own.html"), write(css, "theirs/own.css")
        return write(deck, "theirs/deck.yaml")

    return foreign


WAYS_OUT = [
    {"deck": "include: ../private.yaml"},
    {"deck": "cards: {A: {image: ../private.svg}}"},
    {"deck": "stylesheet: ../private.css\ncards: [A]"},
    {"deck": "icons: {a: ../private.svg}\ncards: [A]"},
    {"html": '<img src="../private.svg">'},
    {"html": '<link rel="stylesheet" href="../private.css"><p>'},
    {"html": SVG.format('<image href="../private.svg" width="9" height="9"/>')},
    {"css": "@import '../private.css';"},
    {"css": "p {background: url(../private.svg)}"},
]


@pytest.mark.weasyprint_logs
@pytest.mark.parametrize("files", WAYS_OUT, ids=str)
def test_a_deck_reads_nothing_outside_its_folder(run, foreign, files):
    refused = run("build", foreign(**files))
    assert refused.exit_code == 1 and "outside-folder" in refused.stderr
    assert SECRET not in refused.stderr


def test_a_deck_reads_a_folder_that_is_allowed(run, foreign):
    decks, html, css = ([it[k] for it in WAYS_OUT if k in it] for k in ("deck", "html", "css"))
    design = {"html": "".join(html), "css": "".join(css) + "img, svg {width: 9mm; height: 9mm}"}
    for files in [*({"deck": deck} for deck in decks), design]:
        result = run("build", foreign(**files), "--allow-folder", ".")
        assert result.exit_code == 0, result.stderr


@posix_only
@pytest.mark.parametrize("deck", ["theirs", "theirs/deck.yaml"])
def test_a_link_does_not_lead_out_of_the_folder(run, foreign, deck):
    foreign("include: link.yaml" if deck.endswith("yaml") else "cards: [A]")
    Path("theirs/link.yaml").symlink_to("../private.yaml")
    result = run("list", deck)
    assert "outside-folder" in result.stderr and SECRET not in result.output


@pytest.mark.parametrize(
    "html",
    [
        "{% include '../private.yaml' %}",
        "{% include 'own:../private.yaml' %}",
        "{{ card.__class__.__mro__ }}",
        "{{ icon.__self__.piece }}",
        "{{ cycler.__init__.__globals__.os.getcwd() }}",
    ],
)
def test_a_template_reaches_no_file_and_no_code(run, foreign, html):
    result = run("check", foreign(html=html))
    assert result.exit_code == 1 and "bad-template" in result.stderr and SECRET not in result.stderr


def test_a_template_attaches_no_file(run, foreign):
    html = '<link rel="attachment" href="own.css"><a rel="attachment" href="own.css">x</a>'
    assert run("build", foreign(html=html, css=f"/* {SECRET} */")).exit_code == 0
    pdf = Pdf("out/deck.pdf")
    assert not pdf.raw.attachments and not any("/Annots" in page.raw for page in pdf.pages)


def test_yaml_tags_run_nothing(load):
    deck = load("cards:\n  A: !!python/object/apply:os.mkdir [made]")
    assert deck.entries[0].text.startswith("!!python") and not Path("made").exists()


@pytest.mark.weasyprint_logs
def test_a_build_makes_no_network_request(run, foreign):
    with socket.create_server(("127.0.0.1", 0)) as server:
        url = f"http://127.0.0.1:{server.getsockname()[1]}/a.png"
        result = run("build", foreign(html=f'<img src="{url}">', css=f"@import '{url}';"))
        server.setblocking(False)
        with pytest.raises(BlockingIOError):
            server.accept()
    assert result.exit_code == 1 and "never uses the network" in result.stderr


@pytest.mark.weasyprint_logs
def test_postscript_is_never_handed_to_pillow(run, foreign):
    """Pillow would run Ghostscript on it."""
    program = base64.b64encode(b"%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 9 9\n%%EndComments\n")
    result = run("build", foreign(html=f'<img src="data:text/css;base64,{program.decode()}">'))
    assert result.exit_code == 1 and "is damaged, or is no picture" in result.stderr


def test_its_text_stays_text(run, foreign):
    name = "</div><style>*{display:none}</style>"
    deck = foreign(f'title: ../../x\ncards:\n  "{name}": {{back: "{name}"}}')
    assert run("build", deck).exit_code == 0
    assert all(name in card.text.replace(" ", "") for card in Pdf("out/deck.pdf").cards)
    assert sorted(path.name for path in Path("out").iterdir()) == [".deck.build.json", "deck.pdf"]
    assert run("check", foreign('cards: {A: {color: "red;display:none"}}')).exit_code == 1


@pytest.mark.parametrize("command", ["check", "list"])
def test_its_text_cannot_steer_the_terminal(run, foreign, command):
    result = run(command, foreign('cards:\n  "\\e]0;x\\a[red]": {copies: "\\e[2J"}'))
    assert "\x1b" not in result.output and "\x07" not in result.output and "[red]" in result.output


def encoded_png(side):
    saved = io.BytesIO()
    Image.new("1", (side, side)).save(saved, "png")
    return saved.getvalue()


def zip_bomb():
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 31_000_000)
    return saved.getvalue()


ALIASES = "a0: &a0 [x, x]\n" + "".join(
    f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}x]\n" for n in range(1, 10)
)
USES = "".join(f'<g id="g{n}">' + f'<use href="#g{n - 1}"/>' * 10 + "</g>" for n in range(1, 10))
TOO_BIG = {
    "file": lambda: {"deck.yaml": "# padding\n" * 1_100_000},
    "line": lambda: {"deck.yaml": "title: " + "x " * 60_000},
    "nesting": lambda: {"deck.yaml": "cards: " + "[" * 5000 + "]" * 5000},
    "aliases": lambda: {"deck.yaml": ALIASES},
    "includes": lambda: (
        {f"{n or 'deck'}.yaml": f"include: [{f'{n + 1}.yaml, ' * 9}]" for n in range(9)}
        | {"9.yaml": ""}
    ),
    "workbook": lambda: {"deck.yaml": "include: a.xlsx", "a.xlsx": zip_bomb()},
    "pixels": lambda: {"deck.yaml": "cards: {A: {image: a.png}}", "a.png": encoded_png(8100)},
    "shapes": lambda: {
        "deck.yaml": "cards: {A: {image: a.svg}}",
        "a.svg": SVG.format(f'<g id="g0"/>{USES}'),
    },
    "text": lambda: {"deck.yaml": "cards:\n  A: " + "word " * 6001},
    "table": lambda: {"deck.yaml": "tables: {T: {roll: 100d1000, 1-999999: x.}}"},
    "copies": lambda: {"deck.yaml": f"cards: {{A: {{copies: 1000, values: {list(range(21))}}}}}"},
}
ENDLESS = [
    "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}",
    "{% for a in range(99999) %}{{ card.name }}" + "padding" * 30 + "{% endfor %}",
    "{{ 'a' * 10**9 }}",
    "{{ 9 ** (9 ** 9) }}",
    "{{ 'a' | center(9999999999) }}",
    "{{ '{:>9999999999}'.format(1) }}",
    "{{ ('a' * 99999).replace('a', 'b' * 99999) }}",
    "{% set n = namespace(s='a') %}{% for _ in range(60) %}{% set n.s = n.s ~ n.s %}{% endfor %}",
]


@posix_only
def test_past_a_limit_the_refusal_is_clear_within_2_gb(write):
    cases = {name: files() for name, files in TOO_BIG.items()}
    cases |= {
        f"template{n}": {"deck.yaml": "template: t.html\ncards: [A, B]", "t.html": t}
        for n, t in enumerate(ENDLESS)
    }
    for name, files in cases.items():
        for file, content in files.items():
            write(content, f"{name}/{file}")
    code = (
        "import resource, sys, trapprint; resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))\n"
        "from trapprint.render import templates; templates.MOST_SECONDS /= 4\n"
        "for name in sys.argv[1:]: print(name, *{p.code for p in trapprint.load(name + '/deck.yaml').errors})"
    )
    result = subprocess.run(
        [sys.executable, "-c", code, *cases], capture_output=True, text=True, check=True
    )
    assert result.stdout.splitlines() == [f"{name} too-big" for name in cases]


@pytest.mark.parametrize("dice", ["101d6", "d1001", "9" * 5000 + "d6"], ids=len)
def test_dice_have_a_limit(load, dice):
    assert "can't be rolled" in load(f"tables: {{T: {{roll: {dice}, 1: x.}}}}").problems[0].message


@pytest.mark.parametrize(
    ("failing", "fault", "said"),
    [
        ("os.fsync", OSError(errno.ENOSPC, "No space left on device"), "free some disk space"),
        ("pathlib.Path.replace", PermissionError(errno.EACCES, "In use"), "close the file"),
        ("os.fsync", KeyboardInterrupt(), "Aborted"),
    ],
    ids=["full", "locked", "ctrl-c"],
)
def test_a_fault_leaves_the_last_good_pdf_whole(run, write, monkeypatch, failing, fault, said):
    run("build", write("cards: [A]"))
    before = {path: path.read_bytes() for path in Path("out").iterdir()}

    def fail(*arguments):
        raise fault

    monkeypatch.setattr(failing, fail)
    result = run("build", write("cards: [B]"))
    assert result.exit_code == 1 and said in result.stderr
    assert {path: path.read_bytes() for path in Path("out").iterdir()} == before


def test_a_read_only_pdf_and_a_file_for_a_folder_are_left_alone(run, write):
    run("build", write("cards: [A]"))
    Path("out/deck.pdf").chmod(0o444)
    assert "read-only" in run("build", write("cards: [B]")).stderr
    assert Pdf("out/deck.pdf").cards[0].text == "A"
    assert "is a file" in run("build", "deck.yaml", "-o", "deck.yaml").stderr
