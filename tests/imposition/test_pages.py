import pytest
from pdfs import Pdf

import trapprint


def tables(*sizes, more=""):
    rows = [
        ", ".join(f"{n}: Row {n} of {name}." for n in range(1, size + 1))
        for name, size in enumerate(sizes)
    ]
    named = (
        f"  T{name}: {{{more}roll: d{size}, {rows[name]}}}\n" for name, size in enumerate(sizes)
    )
    return "tables:\n" + "".join(named)


@pytest.mark.parametrize("paper", ["letter", "a5"])
def test_small_roll_tables_share_a_page_in_order_and_apart(load, paper):
    pdf = Pdf(trapprint.build(load(tables(4, 6, 12, 2, 60, 2)), paper=paper).files[0])
    held = [[name for name in range(6) if f" of {name}." in page.text] for page in pdf.pages]
    assert held[:3] == [[0, 1], [2, 3], [4]] and held[-1] == ([5] if paper == "a5" else [4, 5])
    for page in pdf.pages:
        body = [each for each in page.letters if each.size > 6.1 and not each.text.isspace()]
        assert max(letter.box.bottom for letter in body) < page.size.height - 11
    first = pdf.pages[0]
    text = "".join(letter.text for letter in first.letters)
    assert (
        first.letters[text.index("T1")].box.top > first.letters[text.index("4 of 0")].box.bottom + 8
    )
    with pdf.raw.open_outline() as outline:
        assert [item.title for item in outline.root] == [f"T{name}" for name in range(6)]


def test_copies_of_a_table_have_a_page_each(load):
    assert len(Pdf(trapprint.build(load(tables(2, 2, more="copies: 2, "))).files[0]).pages) == 4
