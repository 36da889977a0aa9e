"""A trap is one card, with a play side and a story side."""

import re
from pathlib import Path

import pytest
from pdfs import Pdf, ink, is_icon
from PIL import Image

import trapprint
from trapprint.model.sizes import Rect

PIT = "type: pit, difficulty: 10, conceal: 18, paths: [force, reason, agility]"


def traps(*names, head="", more=""):
    lines = (
        f"  {name}: {{{PIT}, read aloud: Aloud{name}., text: Text{name}.{more}}}" for name in names
    )
    return "\n".join([head, "traps:", *lines])


def words(count, letter="w"):
    return " ".join(f"{letter}{number}x" for number in range(count))


def behind(card, page, turned_over_its_top=False):
    """The face on `page` that a printer puts behind `card`."""
    left, top = card.trim.left, card.trim.top
    if turned_over_its_top:
        top = page.size.height - card.trim.bottom
    else:
        left = page.size.width - card.trim.right
    (back,) = (
        each for each in page.cards if abs(each.trim.left - left) + abs(each.trim.top - top) < 0.1
    )
    return back


@pytest.mark.parametrize(
    ("paper", "card", "backs"),
    [
        ("a4", "poker", "long-edge"),
        ("letter", "poker-us", "short-edge"),
        ("a4", "tarot", "long-edge"),
        ("a5", "mini", "short-edge"),
        ("legal", "bridge", "separate"),
        ("a3", "index", "long-edge"),
    ],
)
def test_each_story_is_behind_its_play_side(build, paper, card, backs):
    fronts, stories = build(traps("Ash", "Elm", "Oak"), paper=paper, card=card, backs=backs).pages
    is_wide = fronts.size.width > fronts.size.height
    for name, front in zip(["Ash", "Elm", "Oak"], fronts.cards, strict=True):
        story = behind(front, stories, is_wide != (backs == "short-edge"))
        assert name in front.text and "18" in front.text and "Aloud" not in front.text
        assert f"Aloud{name}" in story.text and f"Text{name}" in story.text


def test_a_folded_card_has_its_story_beside_it(build):
    (page,) = build(traps("Ash"), backs="fold").pages
    play, story = page.cards
    assert "AloudAsh" in story.text and story.trim.left == pytest.approx(play.trim.right, abs=0.01)


@pytest.mark.parametrize("name", ["traps", "2d10", "d12"])
def test_each_bundled_trap_is_one_card_in_one_of_two_sizes_with_its_art(name):
    deck = trapprint.load(name)
    result = trapprint.build(deck, "out", only="traps")
    pages = Pdf(result.files[0]).pages
    fronts, stories = ([c for page in pages[side::2] for c in page.cards] for side in (0, 1))
    assert len(fronts) == len(stories) == sum(each.group == "trap" for each in deck.entries)
    assert {each.code for each in result.problems} <= {
        *("paths-derived", "text-shrunk", "title-shrunk")
    }
    for story in stories:
        assert any(is_icon(each.text) and each.box.width > 4 for each in story.letters), story.text
    lower_case = (each for card in stories for each in card.letters if each.text.islower())
    assert {round(each.size, 1) for each in lower_case if 6.9 < each.size < 9.5} <= {7, 8.5}


def test_the_numbers_are_large_and_stay_in_their_places(build):
    deck = """
        traps:
          Full: {type: melee, difficulty: 10, conceal: 97, bypass: 98, to hit: +6, damage: 2d4}
          Bare With a Name Long Enough to Wrap Around: {type: pit, difficulty: 10, conceal: 97}
    """
    full, bare = build(deck).pages[0].cards
    nines = [next(each for each in card.letters if each.text == "9") for card in (full, bare)]
    lefts = [nine.box.left - card.trim.left for nine, card in zip(nines, (full, bare), strict=True)]
    assert lefts[0] == pytest.approx(lefts[1], abs=0.05)
    elevens = [next(each for each in card.letters if each.text == "+") for card in (full, bare)]
    assert max(each.box.top - full.trim.top for each in elevens) < 36  # above any art
    assert min(each.size for each in full.letters if each.text in "97864") >= 11.99
    assert not re.search(r"(?i)bypass|spells|to hit", bare.text)
    assert "2d6 DAMAGE†" in bare.text  # which the ruling supplies


@pytest.mark.parametrize(("count", "cards"), [(230, 1), (520, 2)])
def test_a_long_trap_fills_both_sides_before_a_second_card_and_loses_no_word(build, count, cards):
    trap = f"{{spot: 6, disarm: 7, clue: Oil., text: {words(count)}}}"
    pdf = build(f"system: d12\ntraps: {{Long: {trap}}}")
    fronts, backs = pdf.pages
    assert len(fronts.cards) == len(backs.cards) == cards
    read = " ".join(side.text for each in fronts.cards for side in (each, behind(each, backs)))
    assert re.findall(r"w\d+x", read) == words(count).split() and "Oil." in read
    assert "Turn over" in fronts.cards[0].text
    assert ("continued" in [each.code for each in pdf.problems]) == (cards > 1)


def test_an_action_stays_with_its_numbers_and_a_side_ends_between_paragraphs(build):
    first, second = (f"{{effect: {words(95, letter)}, damage: 2d6}}" for letter in "ab")
    deck = f"system: stat-block\ntraps: {{Gate: {{actions: {{Snap: {first}, Slam: {second}}}}}}}"
    (play,), (story,) = (page.cards for page in build(deck).pages)
    assert "a94x" in play.text and "Slam" not in play.text and "b0x" in story.text
    assert play.text.count("2d6") == story.text.count("2d6") == 1


def test_a_long_story_starts_on_the_play_side_sooner_than_take_a_second_card(build):
    (play,), (story,) = (page.cards for page in build(traps("Ash", more=f" {words(230)}")).pages)
    assert "AloudAsh" in play.text and "Turn over" in play.text
    assert re.findall(r"w\d+x", play.text + story.text) == words(230).split()


@pytest.mark.parametrize(
    ("options", "more"),
    [({"trap_cards": "one-sided"}, ""), ({"backs": "none"}, ""), ({}, ", back: Secrets")],
)
def test_one_sided_they_share_a_face_or_else_lie_side_by_side(build, options, more):
    (short,) = build(traps("Ash", more=more), **options).pages[0].cards
    assert "18" in short.text and "AloudAsh" in short.text
    pdf = build(traps("Ash", more=f" {words(70)}{more}"), **options)
    play, story = pdf.pages[0].cards
    assert "18" in play.text and words(70) in story.text
    assert not any("w1x" in page.text for page in pdf.pages[1:])


def edge_ink(card):
    trim = card.trim
    return ink(
        card.page.picture(100, Rect(trim.left + 0.3, trim.top + 20, trim.left + 1.3, trim.top + 40))
    )


def test_a_story_side_takes_a_dark_edge_only_beside_dark_backs(build):
    (alone,) = build(traps("Ash")).pages[1].cards
    assert edge_ink(alone) < 0.02
    fronts, backs = build(traps("Ash", head="options: {Luck: Roll again.}")).pages
    assert all(edge_ink(each) > 0.6 for each in backs.cards) and "AloudAsh" in backs.text
    assert all(edge_ink(each) < 0.02 for each in fronts.cards)


def test_an_edit_to_the_story_reprints_both_sides_of_that_card(build):
    build(traps("Ash", "Elm"))
    pdf = build(traps("Ash", "Elm").replace("AloudElm", "Hush"), changed=True)
    (play,), (story,) = (page.cards for page in pdf.pages)
    assert "Elm" in play.text and "Hush" in story.text


def test_a_set_has_its_title_numbers_logo_and_back(build):
    Image.new("RGB", (200, 200), "red").save("logo.png")
    head = "title: Vault\nnumbering: yes\nlogo: logo.png\nback: Hoard\ncards: {Key: Opens.}"
    pdf = build(traps("Ash", "Elm", head=head, more=", subtitle: Old work, room: 7"))
    fronts, backs = pdf.pages
    key, ash, elm = fronts.cards
    assert "1 / 1" in key.text and "1 / 2" in ash.text and "2 / 2" in elm.text
    assert "Vault" in ash.text and "old work" in ash.text.lower()
    assert "hoard" in behind(key, backs).text.lower()
    assert "Room 7" in backs.text and "AloudAsh" in backs.text
    for card in fronts.cards:
        assert (255, 0, 0) in {color for _, color in card.picture().getcolors(10**6)}


def test_a_trap_template_draws_both_sides_and_is_fitted(build, write):
    write("{{ card.side }} {{ card.fields.difficulty * 2 }} {{ card.text }}", "own.html")
    pdf = build(traps("Ash", head="trap template: own.html", more=f" {words(500)}"))
    fronts, backs = pdf.pages
    assert "play 20" in fronts.cards[0].text
    assert "story 20" in behind(fronts.cards[0], backs).text
    assert sorted(re.findall(r"w\d+x", pdf.text)) == sorted(words(500).split())


def test_a_fault_on_a_template_s_story_side_has_its_line(run, write):
    write("{% if card.side == 'story' %}\n{{ card.nothing }}{% endif %}", "own.html")
    result = run("build", write(traps("Ash", head="trap template: own.html")))
    assert result.exit_code == 1 and "own.html:2" in result.stderr and not Path("out").exists()
