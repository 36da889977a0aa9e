import re
import weakref
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pdfs import Pdf, is_icon

import trapprint
from trapprint.render import fitting
from trapprint.render.weasy.engine import Engine


def words(count, start=0):
    return " ".join(f"w{number}{'x' * (number % 6)}" for number in range(start, start + count))


def typed_words(text):
    return re.findall(r"w\d+x*", text)


def sizes(card):
    return {round(letter.size, 1) for letter in card.letters if letter.text == "w"}


def card(text, more=""):
    lines = "\n".join(f"      {line}" for line in text.split("\n"))
    return f"cards:\n  Long:\n    icon: fist\n    {more}\n    text: |\n{lines}"


@pytest.fixture
def laid_out(monkeypatch):
    """The HTML of each face that is laid out."""
    faces, usual = [], Engine.lay_out
    monkeypatch.setattr(Engine, "lay_out", lambda self, new: faces.extend(new) or usual(self, new))
    return faces


def assert_inside_and_apart(face):
    letters = [letter for letter in face.letters if letter.text.isalnum()]
    for letter in letters:
        assert letter.box.left > face.trim.left + 3.9 and letter.box.right < face.trim.right - 3.9
        assert letter.box.bottom < face.trim.bottom - 3.9
    spots = Counter((round(each.box.left * 4), round(each.baseline)) for each in letters)
    assert max(spots.values()) == 1


@pytest.mark.parametrize(
    ("count", "size", "art", "notes"),
    [(20, 9, True, []), (60, 9, True, []), (82, 9, False, []), (104, 8, False, ["text-shrunk"])],
)
def test_text_takes_the_arts_room_before_it_shrinks(build, count, size, art, notes):
    pdf = build(card(words(count)), backs="none")
    (face,) = pdf.cards
    assert (
        max(sizes(face)) == pytest.approx(size, abs=0.5) and [p.code for p in pdf.problems] == notes
    )
    assert sum(is_icon(letter.text) for letter in face.letters) == 1 + art


def test_400_words_shrink_to_the_floor_then_go_on_to_numbered_cards(build):
    pdf = build(card(words(400), "copies: 2"))
    faces = pdf.pages[0].cards
    assert [re.search(r"\d of \d", face.text)[0] for face in faces] == [
        f"{n} of 4" for n in (1, 2, 3, 4)
    ] * 2
    assert typed_words(" ".join(face.text for face in faces[:4])) == words(400).split()
    assert all(sizes(face) == {7} for face in faces) and len(pdf.pages[1].cards) == 8
    assert [(p.severity, p.code, p.line) for p in pdf.problems] == [
        ("note", "text-shrunk", 2),
        ("note", "continued", 2),
    ]


def test_cards_break_between_paragraphs_where_they_can(build):
    pdf = build(card("\n\n".join(words(70, start) for start in range(0, 350, 70))), backs="none")
    assert len(pdf.cards) > 1
    assert all(len(typed_words(face.text)) % 70 == 0 for face in pdf.cards)


def test_text_with_no_spaces_is_broken_and_kept(build):
    assert build(card("q" * 2000), backs="none").text.count("q") == 2000


blocks = st.tuples(
    st.sampled_from(["{}", "**{}**", "*{}*", "- {}", ":flame: {}", "a\n{}"]), st.integers(1, 170)
)


@settings(max_examples=8)
@given(st.lists(blocks, min_size=1, max_size=6), st.sampled_from(["poker", "mini", "tarot"]))
def test_every_word_typed_is_in_the_pdf_once_inside_its_card(build, parts, size):
    text = "\n\n".join(form.format(words(count, 200 * n)) for n, (form, count) in enumerate(parts))
    pdf = build(card(text), backs="none", card=size)
    assert typed_words(" ".join(face.text for face in pdf.cards)) == typed_words(text)
    assert typed_words(pdf.text) == typed_words(text)
    for face in pdf.cards:
        assert_inside_and_apart(face)
        assert min(sizes(face), default=7) >= 7


@pytest.mark.parametrize(
    "section", ["features: {{Long: {}}}", "cards: {{Long: {{back: gm, text: {}}}}}"]
)
def test_a_shuffled_card_that_is_too_long_says_how_much_to_cut(build, section):
    text = words(250)
    with pytest.raises(trapprint.DeckError) as refusal:
        build(section.format(text))
    (problem,) = refusal.value.problems
    assert (problem.code, problem.line) == ("text-too-long", 1)
    extra = int(re.search(r"cut about ([\d,]+) characters", problem.hint)[1].replace(",", ""))
    assert len(build(section.format(text[:-extra]), backs="none").cards) == 1
    with pytest.raises(trapprint.DeckError):
        build(section.format(text[: -extra + 60]))


@pytest.mark.parametrize(
    ("title", "lines"),
    [
        ("The Grinding Staircase", 1),
        ("The Grinding Stair of the Drowned King", 2),
        ("Q" + "z" * 34, 2),
    ],
)
def test_a_long_title_shrinks_then_wraps_and_covers_nothing(build, title, lines):
    pdf = build(f"cards: {{{title}: {{icon: fist, subtitle: '9', text: '8'}}}}", backs="none")
    (face,) = pdf.cards
    letters = [letter for letter in face.letters if letter.text.isalpha()]
    corner = min((each for each in face.letters if is_icon(each.text)), key=lambda each: each.size)
    subtitle = next(letter for letter in face.letters if letter.text == "9")
    assert "".join(letter.text for letter in letters) == title.replace(" ", "")
    assert len({round(letter.baseline) for letter in letters}) == lines
    assert all(
        corner.box.right < each.box.left and each.baseline < subtitle.box.top for each in letters
    )
    assert_inside_and_apart(face)
    assert [problem.code for problem in pdf.problems] == ["title-shrunk"]


def test_a_size_too_small_for_the_type_floor_says_so():
    with pytest.raises(trapprint.DeckError) as refusal:
        trapprint.build(trapprint.load("starter"), card="25x35mm", only="Melee")
    assert "too small" in str(refusal.value) and "7 pt" in str(refusal.value)


def test_no_line_breaks_early_before_bold_text(build, write):
    """WeasyPrint's fault shows only at a width where a space just overflows, so try many."""
    write(
        "{% for width in range(485, 515, 3) %}<div style='width:{{ width / 10 }}mm'>{{ card.text }}</div>{% endfor %}",
        "own.html",
    )
    deck = "template: own.html\ncard: 60x200mm\ncards:\n  A: Roll a d12 for a weapon. On 9+ it deals **three** more."
    (face,) = build(deck, backs="none").cards
    per_line = Counter(round(letter.baseline) for letter in face.letters if letter.text.isalpha())
    assert min(per_line.values()) > len("Roll")


def test_language_turns_hyphenation_on(build):
    text = card(
        "Die Donaudampfschifffahrtsgesellschaft Geschwindigkeitsbegrenzung Fallgrubenabdeckung"
    )
    plain, german = (
        build(top + text, backs="none").cards[0].text for top in ("", "language: de\n")
    )
    assert not re.search("[-‐]", plain) and re.search("[-‐]", german)


def test_a_card_that_goes_on_is_laid_out_few_times(laid_out):
    built = trapprint.build(trapprint.load("traps"), only="Tide Clock", backs="none", cache=False)
    assert len(Pdf(built.files[0]).cards) == 2 and len(laid_out) <= 7


def table(rows):
    lines = (f"    {row}: {words(3, 3 * row)}\n" for row in range(1, rows + 1))
    return f"tables:\n  Loot:\n    roll: d{rows}\n{''.join(lines)}"


def test_a_long_table_is_laid_out_a_page_at_a_time(build, laid_out):
    pdf = build(table(150))
    assert typed_words(pdf.text) == words(450, 3).split()
    assert all(f"{n} of {len(pdf.pages)}" in page.text for n, page in enumerate(pdf.pages, 1))
    rows = [face.count("data-row") for face in laid_out]
    assert max(rows) < 100 and sum(rows) < 6 * 150


def test_a_gms_stylesheet_may_read_the_fitted_title_size_anywhere(build, write):
    write(".p {font-size: var(--fit-title, 8pt)}", "a.css")
    deck = "stylesheet: a.css\ncards: {The Grinding Staircase: zz}"
    letters = build(deck, backs="none").cards[0].letters
    assert next(each for each in letters if each.text == "z").size == pytest.approx(letters[0].size)


def test_the_layouts_of_failed_trials_are_not_kept(build, monkeypatch):
    layouts, alive, usual = [], [], Engine.lay_out

    def lay_out(self, faces):
        alive.append(sum(each() is not None for each in layouts))
        new = usual(self, faces)
        layouts.extend(map(weakref.ref, new))
        return new

    monkeypatch.setattr(Engine, "lay_out", lay_out)
    cards = build(card(words(1200)), backs="none").cards
    assert len(cards) > 8 and max(alive) <= len(cards) + 4


@pytest.mark.parametrize("text", ["- gem\n" * 5000, "a\n" * 14_000], ids=["list", "lines"])
def test_a_card_that_would_never_end_is_refused_with_the_limit(build, laid_out, monkeypatch, text):
    monkeypatch.setattr(fitting, "MOST_FACES", 9)
    with pytest.raises(trapprint.DeckError) as refusal:
        build(card(text), backs="none")
    (problem,) = refusal.value.problems
    assert (problem.code, problem.line) == ("too-big", 2)
    assert re.fullmatch(
        r'"Long" would take about \d{3} cards, and the most for one entry is 9', problem.message
    )
    assert len(laid_out) < 25 and max(map(len, laid_out)) < 10_000


@pytest.mark.parametrize("part", [".item b", ".label"])
def test_what_is_too_wide_for_any_card_is_found_in_few_tries(build, write, laid_out, part):
    write(f"{part} {{ padding-left: 70mm; white-space: nowrap }}", "a.css")
    deck = card("- a\n- **wide**\n" + "- a\n" * 16, "subtitle: wide")
    with pytest.raises(trapprint.DeckError) as refusal:
        build(f"stylesheet: a.css\n{deck}", backs="none")
    (problem,) = refusal.value.problems
    assert problem.code == "does-not-fit" and 'at "wide"' in problem.message.lower()
    assert len([face for face in laid_out if "bundled-fonts" not in face]) < 16


@pytest.mark.parametrize(
    "body",
    [
        "<div style='columns:2; column-fill:auto; height:60mm'>{{ card.text }}</div>",
        "{{ card.text | striptags }}",
    ],
    ids=["columns", "no marks"],
)
def test_cards_are_filled_where_the_layout_does_not_show_where_to_cut(build, write, body):
    write(body, "own.html")
    cards = build("template: own.html\n" + card(words(300)), backs="none").cards
    assert sorted(typed_words(" ".join(each.text for each in cards))) == sorted(words(300).split())
    assert all(len(typed_words(each.text)) > 85 for each in cards[:-1])
