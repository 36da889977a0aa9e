"""What is remembered from one load to the next never hides an edit."""

import trapprint

OWN = "template: own.html\ncards:\n  A: {text: Sharp., extra: {cost: 2}}"


def test_a_bundled_deck_is_not_shared_with_its_last_user():
    first = trapprint.load("d12")
    first.pieces.clear()
    again = trapprint.load("D12")
    assert again.pieces and again.file == "D12"


def test_a_file_that_is_read_again_has_its_problems_again(load):
    text = "cards:\n  A: Opens #north\n  B: {text: x"
    assert [p.code for p in load(text).problems] == ["two-readings", "bad-yaml"]
    assert [p.code for p in load(text).problems] == ["two-readings", "bad-yaml"]


def test_a_template_is_tried_again_on_an_edited_card(load, write):
    write("{{ card.text }} {{ 4 // card.cost }}", "own.html")
    assert load(OWN).problems == []
    assert [p.code for p in load(OWN.replace("2", "0")).problems] == ["bad-template"]


def test_a_template_is_tried_again_when_one_that_it_includes_is_edited(load, write):
    write('{% include "part.html" %}', "own.html")
    write("{{ card.text }}", "part.html")
    assert load(OWN).problems == []
    write("{{ 1 // 0 }}", "part.html")
    assert [p.code for p in load(OWN).problems] == ["bad-template"]
