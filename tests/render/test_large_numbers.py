"""In a template, a large number is refused only where it is a size."""

import pytest

DECK = "template: own.html\ncards: {Crown: {extra: {cost: 5000000, hoard: 50000000000}}}"
HARMLESS = {
    "card.cost | default(0)": "5000000",
    "card.missing | default(9000000)": "9000000",
    "card.get('cost', 9000000)": "5000000",
    "'{:,}'.format(card.cost)": "5,000,000",
    "'{0:>{1}}'.format(card.cost, 9) | trim": "5000000",
    "'{cost}/9000000'.format_map(card)": "5000000/9000000",
    "'%d/9000000' % card.cost": "5000000/9000000",
    "'%s' | format(card.hoard)": "50000000000",
    "(card.cost * 100) | replace('000000', 'M')": "5M00",
    "card.cost | round(-6) | abs | int | center(9) | trim": "5000000",
    "card.cost | tojson": "5000000",
    "[card.cost, 1] | max": "5000000",
    "[1] | sum(start=card.cost)": "5000001",
    "range(card.cost, card.cost + 2) | join('/')": "5000000/5000001",
    "card.name | truncate(card.cost)": "Crown",
    "card.cost ** 3 // 10 ** 18": "125",
    "(1.05 ** 100) | int": "131",
}


def test_a_large_number_is_only_a_value(build, write):
    write(" ".join(f"{{{{ {each} }}}}" for each in HARMLESS), "own.html")
    assert build(DECK, backs="none").cards[0].text.split() == list(HARMLESS.values())


@pytest.mark.parametrize(
    "sizing",
    [
        "'a' * card.cost",
        "card.cost * [1]",
        *(f"'a'.{method}(card.cost)" for method in ("center", "ljust", "rjust", "zfill")),
        "'\t'.expandtabs(tabsize=card.cost)",
        "(1).to_bytes(card.cost, 'big')",
        *(f"'a' | {name}(card.cost)" for name in ("center", "indent", "batch", "slice", "tojson")),
        "['a'] | map('center', card.cost) | list",
        "1.5 | round(card.cost)",
        "'%5000000d' % 1",
        "'%(a).5000000f' % {'a': 1}",
        "'%*d' | format(card.cost, 1)",
        "'%5000000d'.encode() % 1",
        "'{:{}}'.format(1, card.cost)",
        "'{:{}{}}'.format(1, 5000, '000')",
        "'{name:{cost}}'.format_map(card)",
        "('{0:999999}' * 9).format(1)",
        "2 ** card.cost",
        "card.cost ** 40 * card.cost ** 40",
    ],
)
def test_as_a_size_it_is_refused_even_if_never_printed(load, write, sizing):
    write(f"{{% set unused = {sizing} %}}", "own.html")
    assert [problem.code for problem in load(DECK).errors] == ["too-big"]
