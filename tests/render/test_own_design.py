import re

import pytest

import trapprint

WORDS = " ".join(f"w{number}x" for number in range(500))
OWN = "template: own.html\nstylesheet: own.css\n"


@pytest.fixture
def design(write):
    def design(template="<h1>{{ card.name }}</h1>{{ card.text }}", css=""):
        write(template, "own.html")
        write(css, "own.css")

    return design


@pytest.fixture
def problems_of(build):
    def problems_of(deck=OWN + "cards: {A: Text.}"):
        try:
            problems = build(deck).problems
        except trapprint.DeckError as refusal:
            problems = refusal.problems
        return [(p.severity, p.code, p.file, p.line) for p in problems]

    return problems_of


def test_a_template_draws_cards_and_leaves_the_games_own_alone(build, design):
    design(
        "<p>{{ card.name | upper }}{{ card.image }}: {{ card.text }}</p><style>.foot{display:none}</style>"
    )
    pdf = build(OWN + "cards: {a<b: '**c**'}\noptions: {Luck: Reroll.}", backs="none")
    assert pdf.cards[0].text == "A<B: c" and "Stays until" in pdf.cards[1].text


def test_a_template_can_fill_the_blocks_of_the_bundled_card(build, write):
    write(
        '{% extends "card.html" %}{% block foot %}{% include "part.html" %}{% endblock %}',
        "card.html",
    )
    write("Worth {{ card.value }} {{ icon('two-coins') }}", "part.html")
    text = build("template: card.html\ncards: {A: {value: 7, text: Shiny.}}").cards[0].text
    assert "Shiny." in text and "Worth 7" in text


def test_a_stylesheet_comes_last_and_its_background_bleeds(build, design):
    design(css=":root {--accent: #00f; --text-size: 11pt} .face {background: #ff0}")
    page = build("stylesheet: own.css\ncards: {A: x}", marks="none").pages[0]
    picture = page.picture(25.4)
    assert (picture.getpixel((60, 25)), picture.getpixel((9, 60))) == ((0, 0, 255), (255, 255, 0))
    assert next(each.size for each in page.cards[0].letters if each.text == "x") == pytest.approx(
        11, abs=0.01
    )


@pytest.mark.parametrize(
    ("template", "css"),
    [
        ("<h1>{{ card.name }}</h1><p>{{ card.text }}</p>", "p {font-size: 12pt}"),
        ("<div>{{ card.text }}</div>", "div {height: 40mm; overflow: hidden}"),
        (
            "<div>{{ card.text }}</div><b>foot</b>",
            "b {position: absolute; left: 5mm; bottom: 20mm}",
        ),
        (
            "<div><i>top</i><p>{{ card.text }}</p></div>",
            "div {display: flex; flex-direction: column; height: 100%; justify-content: center}",
        ),
        ("<div>{{ card.text }}</div>", ".p {line-clamp: 3}"),
        ("<div>{{ card.text | striptags }}", ""),
        ("<table><tr><td>{{ card.text }}", ""),
    ],
)
def test_fitting_works_for_their_templates(build, design, template, css):
    design(template, css)
    pdf = build(OWN + f"cards: {{A: {WORDS}, B: Short.}}", backs="none")
    *parts, other = pdf.cards
    assert re.findall(r"w\d+x", " ".join(part.text for part in parts)) == WORDS.split()
    assert all(f"{number} of {len(parts)}" in part.text for number, part in enumerate(parts, 1))
    assert {round(each.size, 1) for each in parts[0].letters if each.text == "w"} == {7}
    assert "Short." in other.text


def test_text_that_their_design_would_cut_off_is_an_error(design, problems_of):
    design(
        "<h1>{{ card.name }}</h1>{{ card.text }}",
        "h1 {width: 2mm; white-space: nowrap; overflow: hidden; text-overflow: ellipsis}",
    )
    assert problems_of(OWN + "cards: {Longer: x}") == [("error", "does-not-fit", "deck.yaml", 3)]


@pytest.mark.parametrize(
    "line",
    [
        "{% if %}",
        "{{ card.nmae }}",
        "{{ 1 / 0 }}",
        "{{ icon('flaem') }}",
        "{% include 'none.html' %}",
        "{{ card.name | nope }}",
    ],
)
def test_a_template_error_has_its_line_without_pango(load, design, line):
    design(f"{{{{ card.text }}}}\n\n{line}\n")
    (problem,) = load(OWN + "cards: {A: x, B: y}").problems
    assert (problem.code, problem.file, problem.line, problem.source) == (
        "bad-template",
        "own.html",
        3,
        line,
    )


@pytest.mark.weasyprint_logs
@pytest.mark.parametrize(
    ("line", "severity", "code"),
    [
        ("h1 {color red}", "error", "bad-css"),
        ("h1 {colr: red}", "warning", "bad-css"),
        ("h1 {text-shadow: 1px 1px red}", "warning", "bad-css"),
        ("h1:nope( ) {color: red}", "warning", "bad-css"),
        ("h1 {background: url(gone.png)}", "error", "missing-file"),
        ("@font-face {font-family: X; src: url(gone.ttf)}", "error", "missing-file"),
    ],
)
def test_a_css_fault_has_its_line(design, problems_of, line, severity, code):
    design(css=f"p {{color: blue}}\n{line}")
    assert problems_of() == [(severity, code, "own.css", 2)]


def test_a_font_of_this_computer_is_a_warning(design, problems_of):
    design(css="\nh1 {font-family: serif}")
    assert problems_of() == [("warning", "system-font", "own.css", 2)]


def test_a_template_that_drops_the_text_is_a_warning(design, problems_of):
    design("{{ card.name }}")
    assert problems_of() == [("warning", "text-unused", "own.html", 1)]


def test_their_own_fields_are_numbers_and_truths(build, design):
    design(
        "{{ card.cost * 2 }} {{ card.ritual }} {{ 'R' if card.ritual else '' }} {{ card.tags | join('+') }}"
    )
    deck = OWN + "cards: {A: {extra: {cost: 10, ritual: no, tags: [a, 007]}}}"
    assert build(deck).cards[0].text == "20 no a+007"


@pytest.mark.parametrize("line", ["{% block footer %}x{% endblock %}", "<p>stray</p>"])
def test_what_an_extending_template_would_never_print_is_an_error(design, problems_of, line):
    design('{% extends "card.html" %}\n' + line)
    assert problems_of() == [("error", "bad-template", "own.html", 2)]


def test_a_template_with_no_cards_to_draw_is_a_warning(design, problems_of):
    design()
    assert problems_of(OWN + "options: [A]") == [("warning", "template-unused", "deck.yaml", 1)]


@pytest.mark.parametrize(("depth", "codes"), [("auto", ["text-covered"]), ("-1", [])])
def test_a_picture_over_the_text_is_a_warning(design, problems_of, write, depth, codes):
    write('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>', "a.svg")
    css = (
        f"img {{position: absolute; top: 0; left: 0; width: 100%; height: 100%; z-index: {depth}}}"
    )
    design('{{ card.text }}<img src="a.svg">', css)
    assert [code for _, code, _, _ in problems_of()] == codes


def test_text_close_to_the_cut_is_a_warning(design, problems_of):
    design(css=".is-card.as-own {padding: 0}")
    assert problems_of() == [("warning", "close-to-cut", "deck.yaml", 3)]


def test_a_style_in_a_template_reaches_only_its_own_card(write, build):
    write("<style>p {font-size: {{ card.size }}pt}</style><p>{{ card.name }}</p>", "own.html")
    cards = ", ".join(f"{name}: {{extra: {{size: {size}}}}}" for name, size in ("A8", "B9", "C8"))
    pdf = build(f"template: own.html\nbacks: none\ncards: {{{cards}}}")
    assert [round(card.letters[0].size) for card in pdf.cards] == [8, 9, 8]


@pytest.mark.parametrize(
    ("css", "faint"),
    [
        (":root {--accent: gold}", ["A"]),
        (":root {--ground: ivory}", ["Loot"]),
        (".p {background: navy}", ["A"]),
        (":root {--accent: navy; --ground: ivory; --on-ground: navy}", []),
        (".p {color: white} .frame {background: black} .foot {color: silver}", []),
        (".text {color: white; background: linear-gradient(black, navy)}", []),
    ],
)
def test_text_that_is_lost_in_its_ground_is_a_warning(write, build, css, faint):
    write(css, "own.css")
    pdf = build("stylesheet: own.css\ncards: {A: {text: Words., back: Loot}}")
    assert [
        each.message.split('"')[1] for each in pdf.problems if each.code == "faint-text"
    ] == faint
