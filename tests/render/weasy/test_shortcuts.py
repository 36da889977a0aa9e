"""Each test sets the same faces with the shortcuts and without, and compares the bytes."""

import json
import random
import sys
import tomllib
from collections import Counter
from io import StringIO
from pathlib import Path
from pkgutil import resolve_name
from xml.etree import ElementTree

import pytest
import tinyhtml5
import weasyprint
from hypothesis import given, settings
from hypothesis import strategies as st

import trapprint
from trapprint.loader.loading import load_form
from trapprint.loader.rules_pages import load_reference
from trapprint.render.weasy.shortcuts import Memory
from trapprint.render.weasy.shortcuts.memory import SHORTCUTS

CHECKED_RELEASE = "70.0"  # the one whose source the shortcuts were read against
WORDS = [
    *("AVATAR", "To", "Ty", "of", "a", "I", "office", "flail", "spear-trap", "half/none", "(DC"),
    *(
        "15)",
        "−2",
        "+3",
        "2d6+1",
        "10-ft.",
        "don't",
        "“so”",
        "— and",
        "wait…",
        "50 %",
        "no !",
        "T,",
    ),
    *("**bold", "face**", "*lean*", ":scythe:", "★", "naïve", "Яд", "δόλος", "5\u00a0ft", "V."),
    *("Donau\u00addampf\u00adschiff", "Pneumonoultramicroscopicsilicovolcanoconiosis", "e\u0301"),
]
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'
GRADIENT = '<linearGradient id="g"><stop stop-color="red"/><stop offset="1"/></linearGradient>'
# A stylesheet, and a template's body.
DESIGNS = {
    "justified": (".p {text-align: justify}", ""),
    "centred and spaced": (".p {text-align: center; letter-spacing: .07em; word-spacing: .2em}", ""),
    "letter-spaced": (".p {letter-spacing: .05em}", ""),
    "ligatures and small capitals": ("h1 {font-variant: small-caps} .p {font-variant: normal}", ""),
    "underlined": ("h1, i {text-decoration: underline} .p {text-decoration: line-through red}", ""),
    "first letter and line": (".p::first-letter {color: teal} h1::first-line {color: red}", ""),
    "right to left": (".face {direction: rtl} .p {margin-inline-start: 2mm}", ""),
    "logical sides": ("h1 {border-block-end: 1mm solid; padding-inline: 3mm; inline-size: 80%}", ""),
    "broken anywhere": (".p {word-break: break-all} h1 {white-space: pre-wrap}", ""),
    "title font": ('.p {font-family: "Trapprint Title", var(--fallback); font-size: 4.1vw}', ""),
    "floats": (".f {float: right; width: 9mm; height: 12mm; border: solid}", '<div class="f">{{ card.name[0] }}</div>'),
    "placed": (
        ".a {position: absolute; right: 4mm; bottom: 4mm; transform: rotate(3deg)} .a span {display: inline-block; border-radius: 50%; background: pink}",
        '<div class="a"><span>3</span> <span class="decoration">gp</span></div>',
    ),
    "lists": ("li {counter-increment: n} li::after {content: counter(n)}", "<ol><li>a<li>b</ol><ul><li>c</ul>"),
    "table": ("table {border-collapse: collapse; margin: 1mm} td {border: solid} tr {background: pink}", "<table><tr><td>a<td>b c</table>"),
    "flex and grid": (
        ".x {display: flex} .g {display: grid; grid-template-columns: 1fr 2fr} b {flex: 1}",
        '<div class="x"><b>a b</b><i>c</i></div><div class="g"><b>a</b><i>b</i></div>',
    ),
    "backgrounds": (
        "h1 {background: url(plain.svg) no-repeat; box-shadow: 1px 1px red} .p {background: url(shaded.svg) no-repeat} .face {background: url(plain.svg)}",
        "",
    ),
    "own styles": ("", '<style>h1 {color: {{ card.color }}}</style><p style="margin: 1mm; color: {{ card.color }}">x</p>'),
    "page rules": ("@page :nth(2) {background: pink} @page {@top-left {content: ''; background: red; height: 9mm}}", ""),
    "footnote": ("i {float: footnote}", ""),
}  # fmt: skip


@pytest.fixture(autouse=True)
def _on_the_checked_release(monkeypatch):
    assert weasyprint.__version__ == CHECKED_RELEASE
    monkeypatch.delenv("TRAPPRINT_SHORTCUTS", raising=False)


def test_the_checked_release_is_the_only_one_allowed():
    project = tomllib.loads((Path(__file__).parents[3] / "pyproject.toml").read_text())["project"]
    assert f"weasyprint=={CHECKED_RELEASE}" in project["dependencies"]


def test_every_module_that_imports_a_replaced_function_gets_the_shortcut():
    with Memory().in_use():
        pass
    missed = [
        (name, each.replaces)
        for each in SHORTCUTS
        for name, module in list(sys.modules.items())
        if name.startswith("weasyprint.")
        and (own := vars(module).get(each.replaces.rpartition(".")[2]))
        and getattr(own, "__module__", "") == f"weasyprint.{each.replaces.rpartition('.')[0]}"
    ]
    assert not missed


def both_ways(deck, **options):
    """Its PDFs and problems with the shortcuts, then without."""
    results = []
    for taken in "10":
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("TRAPPRINT_SHORTCUTS", taken)
            try:
                built = trapprint.build(deck, cache=False, **options)
                results.append(([each.content for each in built.outputs], built.problems))
            except trapprint.DeckError as error:
                results.append(([], error.problems))
    return results


def cards(seed, count):
    chance = random.Random(seed)
    entries = {
        f"Card {number}": {
            "text": " ".join(chance.choices(WORDS[: -3 if number % 4 else None], k=24)),
            "color": chance.choice(["teal", "maroon"]),
        }
        for number in range(count)
    }
    return f"backs: none\ncards: {json.dumps(entries, ensure_ascii=False)}\n"


def few_of_a_kind(deck, most):
    """The deck with only so many cards of each design."""
    kinds = {}
    for piece in deck.pieces:
        kinds.setdefault((piece.template, piece.group, *piece.data), []).append(piece)
    deck.pieces[:] = [piece for kind in kinds.values() for piece in kind[:most]]
    return deck


@pytest.mark.cold
@pytest.mark.parametrize(
    ("deck", "only"),
    [("starter", ()), ("traps", ["Sa*", "Spear and*"]), ("2d10", ()), ("d12", ["A*", "B*"])],
)
def test_bundled_cards_come_out_the_same(deck, only):
    loaded = trapprint.load(deck)
    quick, slow = both_ways(loaded if only else few_of_a_kind(loaded, 2), only=only)
    assert quick[0] and quick == slow


@pytest.mark.cold
def test_pages_come_out_the_same():
    sheets = ["Game Master’s Sheet", "Player’s Mat"]
    for deck, only in (load_reference(), sheets), (load_form("sheet", "2d10"), "Dart Storm"):
        quick, slow = both_ways(deck, theme="low-ink", only=only)
        assert quick[0] and quick == slow


@pytest.mark.parametrize("design", DESIGNS)
def test_a_gms_own_design_comes_out_the_same(design, write, load):
    css, html = DESIGNS[design]
    write(css, "own.css")
    write("<h1>{{ card.name }}</h1>" + html + "{{ card.text }}", "own.html")
    write(SVG.format('<circle r="7" fill="gold" fill-opacity=".4"/>'), "plain.svg")
    write(SVG.format(GRADIENT + '<circle r="7" fill="url(#g)"/>'), "shaded.svg")
    quick, slow = both_ways(load("template: own.html\nstylesheet: own.css\n" + cards(design, 6)))
    assert quick == slow
    assert quick[0] or design == "footnote"  # which falls below the card, and is refused


def test_lines_break_in_the_same_places_at_any_width(write, load):
    write(
        '<div style="width: {{ 30 + card.name[5:] | int * 0.41 }}mm">{{ card.text }}</div>',
        "own.html",
    )
    quick, slow = both_ways(load("template: own.html\n" + cards(0, 60)))
    assert quick[0] and quick == slow


PIECES = [
    *(f"<{slash}{tag}>" for slash in ("", "/") for tag in ("div", "p", "b", "h1", "a", "td", "B")),
    *("<br>", "</br>", "<div/>", '<img src="a&amp;b">', '<i title="a\nb">', "<i CLASS='x'>", "</i>"),
    *("text ", "&lt;", "&nbsp;", "&#39;", "&#128;", "&", "<", ">", "\r\n", "\x85", "<!-- -->", '"'),
]  # fmt: skip
NESTED = st.recursive(
    st.sampled_from(PIECES),
    lambda inner: st.builds(
        lambda tag, parts: f"<{tag}>{''.join(parts)}</{tag}>",
        st.sampled_from(["div", "p", "b", "h1", "h2", "span", "section", "table", "a"]),
        st.lists(inner, max_size=3),
    ),
    max_leaves=5,
)


@settings(max_examples=200)
@given(st.lists(NESTED, max_size=3).map("".join))
def test_any_markup_is_read_as_html_reads_it(body):
    def tree():
        source = StringIO(f'<html lang="en"><body>{body}')
        return ElementTree.tostring(tinyhtml5.parse(source, namespace_html_elements=False))

    with Memory().in_use():
        quick = tree()
    assert quick == tree()


MOST_CALLS = {
    "tinyhtml5.parser.HTMLParser.parse": 0,
    "weasyprint.css.ComputedStyle.__init__": 100,
    "weasyprint.css.ComputedStyle.__missing__": 1500,
    "weasyprint.draw.text.draw_first_line": 8,
    "weasyprint.formatting_structure.boxes.MarginBox.__init__": 0,
    "weasyprint.layout.percent.adjust_box_sizing": 300,
    "weasyprint.svg.SVG.draw": 1,
    "weasyprint.text.line_break.Layout.setup": 40,
    "cssselect2.Matcher.match": 100,
}


@pytest.mark.cold
def test_eight_like_cards_repeat_little_work(load, monkeypatch):
    def counted(step, usual):
        return lambda *given, **named: (calls.update([step]), usual(*given, **named))[1]

    with Memory().in_use():  # or undoing the patches would take the shortcuts away too
        pass
    calls = Counter()
    for step in MOST_CALLS:
        monkeypatch.setattr(step, counted(step, resolve_name(step)))
    entries = "".join(f"  A{'a' * n}: {{icon: scythe, text: A blade.}}\n" for n in range(8))
    trapprint.build(load(f"backs: none\ncards:\n{entries}"), cache=False)
    quick = calls.copy()
    monkeypatch.setenv("TRAPPRINT_SHORTCUTS", "0")
    trapprint.build(load(f"backs: none\ncards:\n{entries}"), cache=False)
    for step, most in MOST_CALLS.items():
        assert quick[step] <= most < calls[step] - quick[step], step


def test_the_bundled_fronts_are_tidy_enough_for_the_quick_parser(load, monkeypatch):
    deck = few_of_a_kind(load("backs: none\ninclude: [starter, traps]"), 1)
    monkeypatch.setattr("tinyhtml5.parser.HTMLParser.parse", None)
    assert trapprint.build(deck, only=["Camouflaged*", "path", "type", "option"], cache=False).files


def test_other_users_of_weasyprint_meet_no_shortcut(load, monkeypatch):
    trapprint.build(load("cards: [A]"), cache=False)
    read_as_html, usual = [], tinyhtml5.parser.HTMLParser.parse
    monkeypatch.setattr(
        "tinyhtml5.parser.HTMLParser.parse",
        lambda *given, **named: read_as_html.append(1) or usual(*given, **named),
    )
    weasyprint.HTML(string='<html lang="en"><body><p>Tidy</p>')
    assert read_as_html
