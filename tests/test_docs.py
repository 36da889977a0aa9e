"""Every example in the docs works as it stands."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
from pdfs import Pdf

import trapprint
from trapprint.cli import COMMANDS
from trapprint.validation.options import PrintOptions

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def fenced(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"))


@every_page
def test_the_examples_on_a_page_work(page, run, write):
    shutil.copy(ROOT / "docs/examples/traps.txt", ".")
    for deck in fenced(page, "yaml"):
        result = trapprint.build(trapprint.load(write(deck)))
        assert result.files and {problem.severity for problem in result.problems} <= {"note"}
    for code in fenced(page, "python"):
        exec(code, {})
    for line in "".join(fenced(page, "sh")).replace("\\\n", "").splitlines():
        program, command, *arguments = shlex.split(line, comments=True)
        assert program == "trapprint", line
        if command == "preview":  # it serves until it is stopped
            arguments.append("--help")
        result = run(command, *arguments)
        assert result.exit_code == 0, f"{line}\n{result.output}"


@every_page
def test_the_links_on_a_page_lead_somewhere(page):
    for link in re.findall(r'(?:\]\(|src=")([^)"]+)', page.read_text(encoding="utf-8")):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert link.startswith("https://") or target.exists(), link
        if anchor and not link.startswith("https://"):
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text(encoding="utf-8"))
            assert anchor in [
                re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings
            ], link


def test_every_command_page_and_option_is_in_the_docs():
    readme, printing = (
        path.read_text(encoding="utf-8") for path in (PAGES[0], ROOT / "docs/printing.md")
    )
    assert [command for command in COMMANDS if f"`{command}`" not in readme] == []
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []
    flags = (option.replace("_", "-") for option in PrintOptions.model_fields)
    assert [flag for flag in flags if f"`--{flag}`" not in printing] == []


def test_the_worked_example_and_the_templates_in_the_docs(build, write):
    example = ROOT / "docs/examples/spells"
    whole, extending, for_traps = fenced(ROOT / "docs/design.md", "html")
    assert whole == (example / "spell.html").read_text(encoding="utf-8")
    result = trapprint.build(trapprint.load(example / "spells.yaml"))
    assert result.problems == [] and "4d6 cold" in Pdf(result.files[0]).text
    write(extending, "own.html")
    assert "3 gold" in build("template: own.html\ncards: {A: {extra: {cost: 3}}}").text
    write(for_traps, "trap.html")
    deck = "trap template: trap.html\nsystem: d12\ntraps: {A: {spot: 6, disarm: 7, clue: Oil}}"
    play, story = (" ".join(page.text.split()) for page in build(deck).pages)
    assert "Spot 6+ Disarm 7+" in play and "Oil" in story and "Spot" not in story
