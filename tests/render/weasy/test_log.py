import logging
import threading

import pytest
import weasyprint

import trapprint
from trapprint.render.weasy import log

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" width="9" height="9">{}</svg>'


@pytest.mark.cold
def test_a_computer_without_harfbuzz_subset_is_not_the_decks_fault(build, monkeypatch, capfd):
    monkeypatch.setattr("weasyprint.pdf.fonts.harfbuzz_subset", None)
    pdf = build("cards: {A: Some *text*.}", cache=False)
    assert not pdf.problems and "Some text." in pdf.cards[0].text
    assert not capfd.readouterr().err


@pytest.mark.weasyprint_logs
@pytest.mark.parametrize(
    ("line", "found"),
    [
        ('<p style="colr: red">', [("bad-css", 3)]),
        ('<p style="color: 3">', [("bad-css", 3)]),
        ("<style>p:nope {color: red}</style>", [("bad-css", 3)]),
        ("\U0010fffd", [("missing-glyph", 3)]),
        ('<img src="gone.png">', [("missing-file", 3)]),
        ('<link rel="stylesheet" href="gone.css">', [("missing-file", 3)]),
        ('<img src="data:,nothing">', [("bad-image", 3)]),
        (SVG.format('<rect width="1" height="1" opacity="x"/>'), [("bad-image", 1)]),
        ('<p id="on-every-face">', []),
    ],
)
def test_a_line_is_sorted_by_its_source_whatever_its_words(write, load, monkeypatch, line, found):
    monkeypatch.setattr(logging.LogRecord, "getMessage", lambda record: "Quelque chose")
    write(f'<b style="color: red">{{{{ card.name }}}}</b>\n\n{line}', "own.html")
    try:
        problems = trapprint.build(load("template: own.html\ncards: [A, B]"), cache=False).problems
    except trapprint.DeckError as error:
        problems = error.problems
    assert [(each.code, each.line) for each in problems if each.code != "system-font"] == found


@pytest.mark.weasyprint_logs
def test_another_threads_lines_are_not_collected():
    other = threading.Thread(target=weasyprint.CSS, kwargs={"string": "p {theirs: 1}"})
    with log.collected() as lines:
        other.start(), other.join()
        weasyprint.CSS(string="\np {ours: 1}")
    assert [(line.position, line.fragments[0]) for line in lines] == [((2, 4), "ours: 1")]
