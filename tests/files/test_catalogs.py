"""A GM's own catalog: starting one, using it, and what is said when it is wrong."""

from pathlib import Path

import pytest
from pdfs import Pdf

import trapprint
from trapprint.files import bundled
from trapprint.files.catalogs import staleness
from trapprint.files.languages import find_language, translator
from trapprint.model.dice import with_letter
from trapprint.model.phrases import all_of, as_percent, figure, phrase, phrase_in, plural

ROOM = 'msgid "Room $room"\nmsgstr "Stanza $room"\n'
TRAP = "system: stat-block\ntraps: {Buca: {room: 7, detect: 9, disarm: 9, damage: 2d6 fuoco}}"
CARDS = 'msgid "$count card"\nmsgid_plural "$count cards"\n'


@pytest.fixture
def in_language(write):
    def translating(catalog, tag="xx"):
        write(catalog, f"{tag}.po")
        return translator(find_language(tag, ()))

    return translating


def test_a_catalog_is_started_used_and_noticed_when_edited(run, write, build):
    assert "still to translate" in run("language", "it").stderr
    catalog = Path("it.po")

    def translate(english, old, new):
        entry = f'msgid "{english}"\nmsgstr '
        text = catalog.read_text("utf-8")
        catalog.write_text(text.replace(f'{entry}"{old}"', f'{entry}"{new}"'), "utf-8")

    translate("Room $room", "", "Stanza $room")
    translate("2d6", "", "2T6")
    pdf = build(f"language: it\n{TRAP}")
    assert all(words in pdf.text.lower() for words in ("stanza 7", "2t6", "disarm"))
    (note,) = pdf.problems
    assert (note.code, note.file) == ("untranslated", "it.po") and note.source.endswith(' ""')

    translate("Room $room", "Stanza $room", "Camera $room")
    assert "camera 7" in build(f"language: it\n{TRAP}").text.lower()
    before = catalog.read_bytes()
    assert "Updated" in run("language", "it").stderr and catalog.read_bytes() == before


def test_the_flag_wins_over_the_deck_and_its_broken_catalog(write, run):
    write("broken", "decks/xx.po")
    write(ROOM, "decks/yy.po")
    deck = write(f"language: xx\n{TRAP}", "decks/deck.yaml")
    assert f"{Path('decks/xx.po')}:1:1: error" in run("check", deck).stderr
    assert run("build", deck, "--language", "yy").exit_code == 0
    assert "stanza 7" in Pdf("out/deck.pdf").text.lower()


def test_a_language_without_a_catalog_is_one_note(load):
    assert [p.code for p in load("language: sv\ncards: [A, B]").problems] == ["untranslated"]
    assert not load("language: en-GB\ncards: [A]").problems
    assert not load("language: sv\nallow: untranslated\ncards: [A]").problems


def test_one_english_word_may_have_three_translations(in_language):
    said = in_language(
        'msgid "Force"\nmsgstr "Gewalt"\n\n'
        'msgctxt "name of a card"\nmsgid "Force"\nmsgstr "Wucht"\n\n'
        'msgctxt "value on a card"\nmsgid "Force"\nmsgstr "Energie"\n'
    )
    labels = {said(piece.label) for piece in trapprint.load("complete").pieces}
    assert {"Gewalt", "Wucht +2", "Damage Type Energie"} <= labels
    assert said(phrase_in("elsewhere", "Force")) == "Force"


def test_plurals_lists_and_numbers_are_the_languages(in_language, run):
    run("language", "pl")
    header = Path("pl.po").read_text("utf-8").partition("\n\n")[0]
    said = in_language(
        f'{header}\n\n{CARDS}msgstr[0] "karta"\nmsgstr[1] "$count karty"\nmsgstr[2] "$count kart"\n\n'
        'msgid "$most and $last"\nmsgstr "$most i $last"\n\n'
        'msgctxt "number"\nmsgid "$thousands,$rest"\nmsgstr "$thousands $rest"\n\n'
        'msgctxt "number"\nmsgid "$whole.$fraction"\nmsgstr "$whole,$fraction"\n',
        "pl",
    )
    cards = plural("$count card", "$count cards")
    counts = [said(cards.times(number)) for number in (1, 22, 5, 1200)]
    assert counts == ["karta", "22 karty", "5 kart", "1 200 kart"]
    assert said(all_of("abc")) == "a, b i c" and said(as_percent(16.7)) == "16,7%"
    assert figure(1234567.5) == "1,234,567.5"


def test_only_dice_get_the_languages_letter():
    dice = "2d6+1, d20, (4d10), +2d6, d%, 1d4−1"
    assert with_letter(dice, "W") == dice.replace("d", "W")
    others = "#d20d20, 3d, d7, 2d6x, card6, the 2nd 6, a.d6"
    assert with_letter(others, "W") == others


@pytest.mark.parametrize(
    ("entry", "line", "code", "words"),
    [
        ('msgid "Damage"\nmsgstr "Danno', 5, "bad-catalog", "can't be read"),
        ('msgid "Damage"\nmsgstr “Danno”', 5, "bad-catalog", "can't be read"),
        ('msgid "Damage"\nmsgstr "Il "danno""', 5, "bad-catalog", "can't be read"),
        ('msgid "Damage"\nmsgid "Dice"\nmsgstr "Dadi"', 4, "bad-catalog", "can't be read"),
        (ROOM, 4, "bad-catalog", "given twice"),
        ('msgid "Roll $dice"\nmsgstr "Tira"', 5, "bad-catalog", "has lost $dice"),
        ('msgid "Roll $dice"\nmsgstr "Tira $dadi"', 5, "bad-catalog", "$dadi is not in"),
        (f'{CARDS}msgstr[0] "carta"\nmsgstr[1] "carte"', 6, "bad-catalog", "has lost $count"),
        ('msgctxt "dice"\nmsgid "2d6"\nmsgstr "2 dadi 6"', 6, "bad-catalog", "six-sided"),
        ('msgid ""\nmsgstr "Plural-Forms: nplurals=2; plural=n;"', 5, "bad-catalog", "plurals"),
        ('msgid "6 inches"\nmsgstr "5 pollici"', 5, "lost-in-translation", "lost 6"),
        ('msgid "† house rule"\nmsgstr "regola"', 5, "lost-in-translation", "lost †"),
        ('msgid "Damage"\nmsgstr "**Danno"', 5, "lost-in-translation", "its pair"),
        ('msgid "Damage"\nmsgstr "損"', 5, "missing-glyph", "no font has"),
    ],
)
def test_a_faulty_entry_is_one_problem_on_its_line(write, load, entry, line, code, words):
    write(f"{ROOM}\n{entry}\n", "xx.po")
    (problem,) = load("language: xx\nallow: untranslated\ncards: [A]").problems
    assert (problem.file, problem.line, problem.code) == ("xx.po", line, code)
    assert words in problem.message


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_catalog_as_windows_saves_it(in_language, encoding):
    catalog = ROOM.replace("Stanza", "Pièce").replace("\n", " \r\n").encode(encoding)
    assert in_language(catalog)(phrase("Room $room", room=7)) == "Pièce 7"


def test_a_broken_catalog_is_not_rewritten(write, run):
    write(f"{ROOM}oops", "it.po")
    assert "it.po:3" in run("language", "it").stderr
    assert Path("it.po").read_text().endswith("oops")


def test_changed_english_keeps_its_translation_as_a_guess(write, run):
    write('# mine\nmsgid "Rooms $room"\nmsgstr "Stanza $room"\n', "it.po")
    run("language", "it")
    assert f'#, fuzzy\n#| msgid "Rooms $room"\n{ROOM}' in Path("it.po").read_text("utf-8")
    assert translator(find_language("it", ()))(phrase("Room $room", room=7)) == "Room 7"


def test_an_own_catalog_is_laid_over_the_bundled_one(in_language, write, monkeypatch, tmp_path):
    write(f'{ROOM}\nmsgid "Damage"\nmsgstr "Danno"\n', "ours/it.po")
    monkeypatch.setattr(bundled, "LANGUAGES", tmp_path / "ours")
    said = in_language('msgid "Damage"\nmsgstr "Ferite"\n', "it-CH")
    assert (said(phrase("Damage")), said(phrase("Room $room", room=7))) == ("Ferite", "Stanza 7")


def test_the_checker_finds_all_that_is_stale(write):
    write(f'{ROOM}\nmsgid "Gone"\nmsgstr "Via"\n\nmsgid "6 inches"\nmsgstr "pollici"\n', "it.po")
    faults = staleness(Path("it.po"))
    assert {"no longer printed: Gone", "not translated: Damage"} <= set(faults)
    assert "lost 6" in faults[0] and "not translated: Room $room" not in faults
