import pytest

from trapprint.importers.text.source import Source


def lines(text):
    return [(line.number, line.text) for line in Source(text, "in.md").lines]


@pytest.mark.parametrize(
    "markup",
    [
        '[a\nlink](to.md\n"title")',
        "![a\nlong\npicture](art.png)",
        "[![a\npicture](art.png)](\nto.md)",
        '<span\nclass="a"\n>word</span>',
        "<!-- one\n\ntwo -->",
        "<tr><td>one\n\n</td><td>two</td></tr>",
        "one\\\ntwo\\\nthree",
        "*one\ntwo\nthree*",
        "\u00a0\n\nword",
    ],
)
def test_markup_over_several_lines_keeps_the_line_numbers_below_it(markup):
    assert lines(f"{markup}\nLast")[-1] == (4, "Last")


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("**Trigger:**A step", "Trigger: A step"),
        ("_Note:_The lid", "Note: The lid"),
        ("*Magic trap *A rune", "Magic trap A rune"),
        ("**Bold with no end", "Bold with no end"),
        ("**casts *web***", "casts web"),
        ("1d4*10 or 1d6*10", "1d4*10 or 1d6*10"),
        (r"\# of \*darts\*", "# of *darts*"),
        ("<a href=find?id=3>web</a>", "web"),
        ('<a href="web>one</a> <b>two</b>', "one two"),
        ("[web](javascript:show())", "web"),
        ("<your villain> laughs", "<your villain> laughs"),
        ("1&#150;4", "1–4"),
        ("      18. Cost: 5 gp", "18. Cost: 5 gp"),
    ],
)
def test_loose_markup(typed, words):
    assert lines(typed) == [(1, words)]


@pytest.mark.parametrize(
    "row", ["| a | b |", "a\tb", "<tr><th><h4>a</h4></th>\n<td><font>b</font><br></td></tr>"]
)
def test_a_row_needs_no_header(row):
    assert [line.cells for line in Source(row, "in.md").lines] == [("a", "b")]


def test_a_row_that_holds_a_whole_page_keeps_its_paragraphs():
    page = f"<table><tr><td>{'<p>One paragraph.</p>' * 400}</td></tr></table>"
    assert lines(page) == [(1, "One paragraph.")] * 400
