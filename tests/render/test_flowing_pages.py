"""What every book has, whatever its template: the rulebook and a book of traps alike."""

from dataclasses import replace

import pytest
from jinja2 import Template
from pdfs import Pdf

import trapprint
from trapprint.model.piece import Design, Language, Piece, Prose
from trapprint.model.problems import DeckError
from trapprint.render.book import BookComposer
from trapprint.render.weasy.engine import Engine

TEMPLATE = """
<div class="bare-page" data-book="Primer"><a class="listed" href="#two">Second</a></div>
<h1>First</h1>{{ card.words }}
<h1 id="two" class="new-page">Second</h1>{{ front(card.shown, 31.5) }}{{ back(card.shown, 63) }}
"""


@pytest.fixture
def book(load, monkeypatch):
    def book(template=TEMPLATE, size="book", **options):
        def render(composer, name, **data):
            return Template(template).render(composer._variables | data)

        monkeypatch.setattr(BookComposer, "_render", render)
        deck = load("cards: {Lantern: {text: It glows., back: Gear}}")
        data = {"words": Prose("Plain words.", lead="Lead"), "shown": deck.pieces[0]}
        piece = Piece("book/any.html", data, size=size, design=Design(language=Language("de")))
        return Pdf(trapprint.build(replace(deck, pieces=[piece]), **options).files[0])

    return book


def test_pages_heads_links_and_cards(book, monkeypatch):
    pdf = book(paper="6x9in")
    contents, first, second = pdf.pages
    assert first.size == pytest.approx((152.4, 228.6), abs=0.01)
    assert contents.text.replace(".", "").split() == ["Second", "3"]
    assert {"PRIMER", "2"} <= {*first.text.split()} and "Lead Plain words." in first.text
    assert all(words in second.text for words in ("SECOND", "It glows.", "Gear"))
    glows = second.letters[[each.text for each in second.letters].index("w")]
    assert glows.size == pytest.approx(4.5, abs=0.05) and not pdf.images
    assert str(contents.raw.Annots[0].Dest) == "two" and str(pdf.raw.Root.Lang) == "de"
    with pdf.raw.open_outline() as outline:
        assert [item.title for item in outline.root] == ["First", "Second"]

    before = pdf.path.read_bytes()
    monkeypatch.delattr(Engine, "flow")
    assert book(paper="6x9in").path.read_bytes() == before


def test_a_booklet_is_half_sheets_of_the_paper(book):
    outside, inside = book(size="booklet", paper="letter").pages
    assert outside.size == pytest.approx((279.4, 215.9), abs=0.01)
    assert min(each.box.left for each in outside.letters if each.text.strip()) > 139.7
    assert inside.text.index("First") < inside.text.index("It glows.")
    assert str(outside.pdf.raw.Root.ViewerPreferences.Duplex) == "/DuplexFlipShortEdge"


def test_text_that_does_not_fit_is_an_error(book):
    with pytest.raises(DeckError, match='"Far too wide" does not fit in its place on page 1'):
        book('<p style="width: 5mm; white-space: nowrap">Far too wide</p>')


def test_a_tiny_page_is_refused(book):
    with pytest.raises(DeckError, match="too small for a book"):
        book(size="booklet", paper="100x150mm")
