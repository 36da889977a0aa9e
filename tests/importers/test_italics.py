"""Italics in a stat block reach the card, and change nothing else."""

import re

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from importers.stat_block_texts import PATHFINDER, SHAPES, SRD35, SRD52, import_text
from pdfs import Pdf

from trapprint.render.markup import runs

SLAB = (
    "Slab: CR 2; magic; proximity trigger ({0}); no reset; {1}; Search DC 20; Disable Device DC 18."
)


def imported(text, convert=False):
    traps = yaml.safe_load(import_text(text, "in.md", convert).yaml)["traps"]
    return list(traps.values()) if isinstance(traps, dict) else traps


@pytest.mark.parametrize(
    "marks", ["*{}*", "_{}_", "<i>{}</i>", '<em class="spell">{}</em>', "[*{}*](a.md)", "***{}***"]
)
def test_each_way_to_mark_italics(marks):
    effect = f"spell effect ({marks.format('deep sleep')}, sleep for 1 hour)"
    (trap,) = imported(SLAB.format(marks.format("alarm"), effect))
    assert trap["trigger"] == "proximity (*alarm*)"
    assert trap["text"] == "spell effect (*deep sleep*, sleep for 1 hour)"


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        ("casts *web*, *sleep* and *deep\nsleep*", "casts *web*, *sleep* and *deep sleep*"),
        ("casts *sigil [wail]* twice", "casts *sigil [wail]* twice"),
        ("casts _web_ for 2d6* damage", r"casts *web* for 2d6\* damage"),
        ("casts <i>Ysol&rsquo;s caf&eacute;</i>", "casts *Ysol’s café*"),
        ("casts *cafe\u0301* twice", "casts *cafe\u0301* twice"),
        ("gives *-2 to hit*", "gives *-2 to hit*"),
        ("casts web. _Note:_ The _web_ burns", "casts web.\n\n**Note:** The *web* burns"),
    ],
)
def test_italics_cover_their_own_words(typed, text):
    assert imported(SLAB.format("alarm", typed))[0]["text"] == text


def test_5e_paragraphs_and_tables_keep_italics():
    marked = SRD52.replace("brass censer", "_brass_ censer").replace("33 (", "<i>33</i> (")
    trap = imported(marked)[0]
    text = trap["text"] + trap["description"]
    assert "A *brass* censer" in text and "| *33* (6d10)" in text
    assert "**At Higher Levels.** Use a" in text


def test_a_converted_trap_has_them_in_its_text_alone():
    (trap,) = imported(SLAB.format("*alarm*", "spell effect (*sleep*)"), convert=True)
    assert trap["spells"] == ["sleep"] and "(*sleep*)" in trap["text"]
    assert "(*alarm*)" in trap["text"]


def test_they_print_with_no_stars(run, write):
    run("import", write(SLAB.format("*alarm*", "*sleep* falls"), "in.md"), "-o", "deck.yaml")
    run("build", "deck.yaml")
    text = Pdf("out/deck.pdf").text
    assert "Effect sleep falls" in text and "*" not in text


@pytest.mark.parametrize("shape", ["Markdown", "Markdown, labels touching", "Markdown, wrapped"])
@pytest.mark.parametrize("text", [SRD35, PATHFINDER, SRD52], ids=["3.5", "Pathfinder", "5e"])
def test_just_the_marked_words_are_italic(text, shape):
    def every_run(text):
        return [r for t in imported(text) for value in t.values() for r in runs(str(value), {})]

    marked = [run.text for run in every_run(SHAPES[shape](text)) if run.italic]
    assert sorted(marked) == sorted(re.findall("alarm|Reflex|Dexterity", text))


@settings(max_examples=50)
@given(st.lists(st.sampled_from(["<i>", "</i>", "\\*", *"a2*(),-.’é "]), max_size=14))
def test_italic_tags_never_change_what_prints(parts):
    def printed(effect):
        (trap,) = imported(SLAB.format("alarm", f"casts {effect} now"))
        return "".join(run.text for run in runs(trap["text"], {}))

    effect = "".join(parts)
    assert printed(effect) == printed(effect.replace("i>", "u>"))
