"""Each design here would take minutes, or never end, if the budget were not checked."""

import subprocess
import sys
import threading

import pytest

from trapprint.render.budget import OverBudget, budget, check

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" width="90" height="90">{}</svg>'
GRID = '<div class="x"><b>a</b><b>b</b></div>'
USES = "".join(f'<g id="g{n}">' + f'<use href="#g{n - 1}"/>' * 10 + "</g>" for n in range(1, 10))
DOUBLED = (
    "{% set n = namespace(s=[1]) %}{% for _ in range(60) %}{% set n.s = [n.s, n.s] %}{% endfor %}"
)

# A template, and a stylesheet.
ENDLESS_LAYOUTS = {
    "nested flex": ('<div style="display:flex;flex-direction:column">' * 25 + "a", ""),
    "nested grid": ('<div style="display:grid">' * 40 + "a", ""),
    "nested columns": ('<div style="columns:2">' * 30 + "a b c", ""),
    "grid tracks": (GRID, ".x {display: grid; grid-template-columns: repeat(999999999, 1px)}"),
    "grid span": (GRID, ".x {display: grid} b {grid-area: span 99999 / span 99999}"),
    "grid line": (GRID, ".x {display: grid} b {grid-row: 999999999}"),
    "dashes": (GRID, ".x {border-top: dashed .0000001px}"),
    "border image": (GRID, ".x {border: solid .00001px; border-image: linear-gradient(red, blue) 1 repeat}"),
    "gradient": (GRID, ".x {background: repeating-linear-gradient(red, blue .0000001px)}"),
    "wavy line": (GRID, "b {text-decoration: underline wavy .0000001px}"),
    "variables": (GRID, "b {--v0: 1px; margin: var(--v40);" + "".join(f"--v{n + 1}: var(--v{n}) var(--v{n});" for n in range(40)) + "}"),
    "imports": ('<link rel="stylesheet" href="0.css">', ""),
    "huge import": ('<link rel="stylesheet" href="huge.css">', ""),
    "huge path": ('<img src="huge.svg">', ""),
    "selectors": ("<div>" * 60 + "a", "nav " + "div " * 12 + "{color: red}"),
    "siblings": ("<i></i>" * 200, "nav" + " ~ i" * 12 + " {color: red}"),
    "nested rules": (GRID, "b {" + "& & {" * 40 + "color: red" + "}" * 41),
    "SVG uses": (SVG.format(f'<g id="g0"/>{USES}'), ""),
    "SVG gradient": (SVG.format('<linearGradient id="g" x2=".000000001" spreadMethod="repeat"><stop stop-color="red"/><stop offset="1"/></linearGradient><rect width="9" height="9" fill="url(#g)"/>'), ""),
}  # fmt: skip
ENDLESS_TEMPLATES = {
    "loops that call nothing": "{% set r = range(99999) %}{% for a in r %}{% for b in r %}{% endfor %}{% endfor %}",
    "macro": "{% macro m(n) %}{% if n %}{{ m(n - 1) }}{{ m(n - 1) }}{% endif %}{% endmacro %}{{ m(40) }}",
    "doubling with no loop": "{% set s = card.name %}" + "{% set s = s ~ s %}" * 60,
    "adding with no loop": "{% set s = [card.name] %}" + "{% set s = s + s %}" * 60,
    "lazy filters": "{{ range(99999) | map('string') | map('slice', 2999999) | map('max') | list }}",
    "one slow filter": DOUBLED + "{{ n.s | pprint }}",
}  # fmt: skip
# In a process that can be stopped if a check is missing, and off its main thread, as the preview is.
BUILD_EACH = """
import sys, threading, time, trapprint
from trapprint.render import templates
from trapprint.render.weasy import engine
def build(name):
    try:
        trapprint.build(trapprint.load(name + "/deck.yaml"), cache=False)
    except trapprint.DeckError as error:
        print(name, *{each.code for each in error.problems if each.severity == "error"}, flush=True)
for _ in range(2):  # the first build has imports to do
    start = time.process_time()
    build("plain")
# Each step may take twice as long as the whole of a plain build takes on this machine.
engine.LEAST_SECONDS = templates.MOST_SECONDS = 2 * (time.process_time() - start)
engine.CARD_SECONDS = 0
for name in sys.argv[1:]:
    thread = threading.Thread(target=build, args=[name])
    thread.start()
    thread.join()
"""


def assert_all_too_big(write, designs):
    for name, (html, css) in {"plain": (GRID, ""), **designs}.items():
        write(html, f"{name}/own.html"), write(css, f"{name}/own.css")
        write(
            "template: own.html\nstylesheet: own.css\nbacks: none\ncards: [A]", f"{name}/deck.yaml"
        )
    command = [sys.executable, "-c", BUILD_EACH, "plain", *designs]
    result = subprocess.run(command, capture_output=True, text=True, timeout=300, check=True)
    assert result.stdout.splitlines() == [f"{name} too-big" for name in designs]


def test_a_layout_without_end_is_stopped(write):
    for number in range(41):
        write(f"@import '{number + 1}.css';" * 2 * (number < 40), f"imports/{number}.css")
    write(b"a{b:c}" * 8_000_000, "huge import/huge.css")
    write(SVG.format(f'<path d="M0 0{" 1 1" * 500_000}"/>').encode(), "huge path/huge.svg")
    assert_all_too_big(write, ENDLESS_LAYOUTS)


def test_a_template_without_end_is_stopped(write):
    assert_all_too_big(write, {name: (html, "") for name, html in ENDLESS_TEMPLATES.items()})


def test_a_new_process_loads_the_decoder_outside_a_templates_budget(write):
    write("{{ 1 }}", "own.html")
    code = """
import pathlib, sys, tracemalloc
from trapprint.files.themes import default_theme
from trapprint.model.piece import Design, File
from trapprint.render.templates import render
sys.addaudithook(lambda event, given: event == "import" and given[0] == "bs4" and print(tracemalloc.is_tracing()))
render(File("own.html", pathlib.Path("own.html").resolve()), Design(), default_theme(), {})
"""
    result = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    )
    assert result.stdout == "False\n"


def test_a_budget_binds_only_its_own_thread():
    passed = []
    other = threading.Thread(target=lambda: passed.append(check()))
    with pytest.raises(OverBudget), budget(-1):
        other.start(), other.join()
    assert passed
