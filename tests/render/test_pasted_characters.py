import unicodedata

import pytest
from pdfs import Pdf, is_icon
from PIL import Image

import trapprint
from trapprint.files import bundled
from trapprint.model.characters import plain_characters
from trapprint.render.fonts import characters_of

ACTIONS = ":one-action: :two-actions: :three-actions: :reaction: :free-action:"


def whole(text):
    """PDFium gives an emoji in two halves."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16")


def assert_in_bundled_fonts(pdf):
    assert [problem for problem in pdf.problems if problem.severity != "note"] == []
    assert all(name.startswith(("Trapprint", "Fira", "Alegreya")) for name in pdf.fonts)


@pytest.mark.parametrize(
    ("pasted", "plain"),
    [
        ("eﬀect ﬁlls ﬂoor suﬃcient baﬄe ﬆone", "effect fills floor sufficient baffle stone"),
        ("a\u2010b\u2011c\u2043d", "a-b-c-d"),
        ("5\u00adfoot cor\u00ad\nri\u00ad dor", "5-foot cor\u00adri\u00addor"),
        ("a\u2003b\u2009c\u3000d\u202fe", "a b c d\xa0e"),
        ("one\u2028two\u2029three", "one\ntwo\n\nthree"),
        ("👍🏿 🧙🏽\u200d♂\ufe0f 🏃\u200d♀\ufe0f\u200d➡\ufe0f ⚔\ufe0f", "👍 🧙 🏃 ⚔"),
        ("🏴\u200d☠\ufe0f 🧑🏻\u200d🍳", "🏴☠ 🧑🍳"),
        ("1\ufe0f\u20e3 0\ufe0f\u20e3 #\u20e3", "① 0 #"),
        ("🇩🇪 🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f", "DE 🏴"),
        ("½ m² क्\u200dष ♂ Œuvre", "½ m² क्\u200dष ♂ Œuvre"),
    ],
)
def test_what_pasted_characters_become(pasted, plain):
    assert plain_characters(pasted) == plain == plain_characters(plain)


def test_pasted_text_prints_in_names_text_and_the_margin(build):
    text = "The eﬀect ﬁlls 5\u2011ft ⬻ ⬺ ⬽ ⬲ ⭓ ◆ ◇ ↺ 🎲 **🔥** *💀* 🧙🏽\u200d♂\ufe0f 1\ufe0f\u20e3"
    pdf = build(f"title: Cliﬀ\u00ads 🐉 ⬺ ⏳\ncards:\n  Oﬀ 🔥 ⬺:\n    text: {text} ⤾", backs="none")
    printed = whole(pdf.cards[0].text)
    assert "Off 🔥 ⬺ The effect fills 5-ft ⬻ ⬺ ⬽ ⬲ ⭓ ◆ ◇ ↺ 🎲 🔥 💀 🧙 ①" in printed
    assert "Cliffs" in pdf.text and "⬺ ⏳ · sheet 1" in pdf.text and pdf.problems == []
    assert_in_bundled_fonts(pdf)


def test_a_box_takes_a_pasted_title(run, write):
    result = run("box", write("title: Cliﬀs 🐉 ⬺ ⏳\ncards: {A: {copies: 30}}"))
    pdf = Pdf("out/deck-box.pdf")
    assert "Cliffs" in pdf.text and "⏳" in pdf.text and "Trapprint-Emoji-Bold" in pdf.fonts
    assert result.exit_code == 0 and "note[" not in result.output


def test_every_emoji_and_space_prints_in_a_bundled_font(build, write):
    every = map(chr, range(0xA0, 0x3001))
    blanks = [each for each in every if unicodedata.category(each) == "Zs"]
    blanks += "\u00ad\u200b\u200c\u200d\u200e\u2060\u2063\ufeff"
    emoji = "".join(map(chr, sorted(characters_of(bundled.EMOJI_FONT))))
    lines = [emoji[start : start + 40] for start in range(0, len(emoji), 40)]
    lines += [f"a{blank}b ★{blank}c 🔥{blank}d" for blank in blanks]
    write(f"<div style='font-size:7pt'>{' '.join(lines)}</div>", "own.html")
    pdf = build("template: own.html\ncard: 180x240mm\ncards: [A]", backs="none")
    assert len(emoji) > 1200 and set(plain_characters(emoji)) <= set(whole(pdf.text))
    assert_in_bundled_fonts(pdf)


def test_a_hyphenated_word_needs_no_font_of_the_computers(build, write):
    write(':root {--title-font: "Trapprint Text"}', "own.css")
    name = "Geschwindigkeits\u00adbegrenzungs\u00advorrichtungs\u00adanlagen"
    text = "Eine Geschwindigkeitsbegrenzungsvorrichtung verhindert den Hochgeschwindigkeitsabsturz."
    deck = f"language: de\nstylesheet: own.css\ncards: {{{name}: {' '.join([text] * 22)}}}"
    pdf = build(deck, backs="none")
    printed = "".join(each.text for each in pdf.cards)
    assert len(pdf.cards) > 1 and printed.count("-") > 5 and "s-" in printed[:60]
    assert printed.replace("-", "").replace(" ", "").count(text.replace(" ", "")) >= 20
    assert_in_bundled_fonts(pdf)


def test_the_actions_are_icons_too_and_need_no_credit(build):
    pdf = build(f"cards: {{A: {{icon: three-actions, text: 'x {ACTIONS}'}}}}", backs="none")
    assert sum(is_icon(letter.text) for letter in pdf.cards[0].letters) == 2 + 5
    assert pdf.problems == [] and "Icons by" not in pdf.text


def test_a_name_is_found_however_it_was_pasted(load):
    deck = load(
        "traps: {Cliﬀ: {type: pit, difficulty: 10, conceal: 20}}\ntables: {T: {roll: d6, 1-6: Cliff}}"
    )
    assert [p for p in deck.problems if p.severity == "error"] == []
    assert trapprint.build(deck, only="Cliff", backs="none").files


def test_a_files_name_is_taken_exactly(load):
    Image.new("RGB", (9, 9)).save("ﬁre\u2011pit.png")
    assert load("cards: {A: {image: ﬁre\u2011pit.png, icon: ﬁre\u2011pit.png}}").problems == []
