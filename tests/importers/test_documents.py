"""PDF and Word files, which these tests write for themselves."""

import io
import textwrap
import zipfile
from pathlib import Path

import pytest
import yaml
from reportlab.pdfgen.canvas import Canvas

from trapprint import DeckError
from trapprint.api.importing import Upload, import_sources

BOOK = (Path(__file__).parent / "sources" / "pf2e-book.txt").read_text("utf-8")


def deck(content, name):
    return yaml.load(import_sources([Upload(name, content)]).yaml, yaml.BaseLoader)


def pdf(*pages):
    """Each page is its lines, as (x, y, words), or None for a picture."""
    written = io.BytesIO()
    canvas = Canvas(written)
    for page in pages:
        canvas.setFont("Helvetica", 8)
        for x, y, words in page or ():
            canvas.drawString(x, y, words)
        if page is None:
            canvas.rect(50, 50, 400, 600, fill=1)
        canvas.showPage()
    canvas.save()
    return written.getvalue()


def in_two_columns(lines, number):
    """Drawn across the page, row by row, so that the order in the file is no help."""
    half = (len(lines) + 1) // 2
    placed = [
        (50 + 260 * (at // half), 740 - 10 * (at % half), each) for at, each in enumerate(lines)
    ]
    furniture = [(250, 810, "Ledger of Small Perils"), (290, 30, str(number))]
    return [*sorted(placed, key=lambda line: -line[1]), *furniture]


def test_two_columns_and_running_heads_read_like_the_text():
    lines = BOOK.replace("\ncounterweight", " counter-\nweight").splitlines()
    content = pdf(in_two_columns(lines[:23], 1), in_two_columns(lines[23:], 2))
    assert deck(content, "a.pdf") == deck(BOOK.encode(), "a.txt")


def test_a_table_with_wrapped_cells():
    rows = [
        ("Trap", "Trigger", "Effect"),
        ("Loose Rail", "Leaning on it", "Anyone there falls, and makes a DC 13 Dex save or takes 3d6 bludgeoning"),
        ("Gull Hatch", "Lifting the latch", "+5 to hit, 2d4 piercing"),
    ]  # fmt: skip
    page, y = [], 700
    for row in rows:
        cells = [textwrap.wrap(cell, 30) for cell in row]
        page += [
            (50 + 110 * x, y - 10 * n, s) for x, c in enumerate(cells) for n, s in enumerate(c)
        ]
        y -= 10 * max(map(len, cells)) + 5
    traps = deck(pdf(page), "a.pdf")["traps"]
    assert [(name, each["trigger"], each["text"]) for name, each in traps.items()] == rows[1:]


def test_a_hyphen_that_ends_a_line_of_a_cell_is_judged_as_in_prose():
    lines = ["A razor-", "sharp counter-", "weight in a 10-", "foot pit: 2d6 damage"]
    page = [(50, 700, "Trap"), (160, 700, "Trigger"), (270, 700, "Effect")]
    page += [(50, 685, "Loose Rail"), (160, 685, "A sharp razor")]
    page += [(270, 685 - 10 * at, line) for at, line in enumerate(lines)]
    text = deck(pdf(page), "a.pdf")["traps"]["Loose Rail"]["text"]
    assert text == "A razor-sharp counterweight in a 10-foot pit: 2d6 damage"


def test_a_scan_says_so_and_a_problem_names_its_page():
    with pytest.raises(DeckError, match="is a scan"):
        deck(pdf(None, None), "a.pdf")
    lost = [(50, 700, "Broken: CR 3; mechanical; location trigger; manual reset.")]
    content = pdf(lost, None, in_two_columns(BOOK.splitlines(), 3))
    warnings = import_sources([Upload("a.pdf", content)]).problems
    assert [(p.code, p.message[-8:]) for p in warnings if p.severity == "warning"] == [
        ("scan", "nread: 2"),
        ("unread-trap", "(page 1)"),
    ]


def docx(body):
    space = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
    written = io.BytesIO()
    with zipfile.ZipFile(written, "w") as archive:
        archive.writestr(
            "word/document.xml", f"<w:document {space}><w:body>{body}</w:body></w:document>"
        )
    return written.getvalue()


def paragraph(*runs, style="Normal"):
    words = "".join(
        f'<w:r><w:rPr>{"<w:b/>" * run.endswith(":")}</w:rPr><w:t xml:space="preserve">{run}</w:t></w:r>'
        for run in runs
    )
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{words}</w:p>'


def test_a_word_file_with_a_write_up_and_a_table():
    rows = [("Name", "Trigger", "Damage"), ("Gull Hatch", "The latch", "2d4 piercing")]
    table = "".join(
        f"<w:tr>{''.join(f'<w:tc>{paragraph(c)}</w:tc>' for c in r)}</w:tr>" for r in rows
    )
    body = [
        paragraph("Log Trap", style="Heading2"),
        paragraph("Trigger:", " A wire &amp; a bell."),
        paragraph("Effect:", " +6 to hit, 3d6 bludgeoning damage."),
        paragraph("More", style="Heading2"),
        f"<w:tbl>{table}</w:tbl>",
    ]
    log, hatch = deck(docx("".join(body)), "a.docx")["traps"].values()
    assert (log["trigger"], log["attack"]) == ("A wire & a bell.", "+6")
    assert hatch == {"trigger": "The latch", "damage": "2d4 piercing"}


@pytest.mark.parametrize(
    "content", [b"%PDF-1.4 cut off", docx("<w:p>"), b"PK\x03\x04word/document"]
)
def test_a_damaged_document_says_so(content):
    with pytest.raises(DeckError, match="bad-document"):
        deck(content, "a.bin")
