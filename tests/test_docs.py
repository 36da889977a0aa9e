"""Every example in the docs works as it stands."""

import re
import runpy
import shlex
import shutil
from dataclasses import replace
from pathlib import Path

import pytest
from pdfs import Pdf

import trapprint
from trapprint.cli import COMMANDS, parameters
from trapprint.cli.parameters import load_all
from trapprint.loader.schema import deck_schema

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
every_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
RUN_BY_OTHER_TESTS = ("build", "book traps")  # test_bundled_decks.py and test_binding.py
# What is added to a command line that has the word.
LESS_WORK = {"--runs": "--runs=5", "--simulate": "--skill=5", "showcase": "--width=400"}


def fenced(page, language):
    return re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"))


def load_two_of_each(*how):
    """Other tests print whole decks. These see that each command line works."""
    return [
        replace(deck, pieces=sorted(deck.pieces, key=lambda piece: piece.size != "card")[:2])
        for deck in load_all(*how)
    ]


@every_page
def test_the_examples_on_a_page_work(page, run, write):
    shutil.copy(ROOT / "docs/examples/traps.txt", ".")
    for name in re.findall(r"save it [\w ]+ as `(\S+)`", page.read_text(encoding="utf-8")):
        write(fenced(page, "yaml")[0], name)
    for text in fenced(page, "yaml"):
        deck = trapprint.load(write(text))
        own = [piece for piece in deck.pieces if not piece.origin.is_bundled]
        result = trapprint.build(replace(deck, pieces=own or deck.pieces[-4:]))
        assert result.files and {problem.severity for problem in result.problems} <= {"note"}
    for code in fenced(page, "python"):
        exec(code, {})
    for line in "".join(fenced(page, "sh")).replace("\\\n", "").splitlines():
        program, command, *arguments = shlex.split(line, comments=True)
        assert program == "trapprint", line
        if command == "preview" or " ".join([command, *arguments]) in RUN_BY_OTHER_TESTS:
            arguments.append("--help")  # a preview would serve until it is stopped
        arguments += [less for word, less in LESS_WORK.items() if word in arguments]
        with pytest.MonkeyPatch.context() as patch:
            if "--only" not in arguments:
                patch.setattr(parameters, "load_all", load_two_of_each)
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


def test_the_readme_names_every_command_and_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [command for command in COMMANDS if f"`{command}`" not in readme] == []
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []


def test_the_tables_of_keys_are_fresh_and_leave_no_model_out():
    page = (ROOT / "docs/keys.md").read_text(encoding="utf-8")
    script = runpy.run_path(ROOT / "scripts/make_keys.py")
    assert script["filled"](page) == page, "run scripts/make_keys.py"
    tabled = {name for table in script["TABLE"].finditer(page) for name in table[2].split()}
    schema = deck_schema()
    assert set(schema["definitions"]) - tabled == {"ReferenceCard"}  # which is only a name
    assert [key for key in schema["properties"] if f"`{key}`" not in page] == []


def test_every_picture_is_shown_and_has_a_script():
    manual = "".join(page.read_text(encoding="utf-8") for page in PAGES)
    scripts = "".join(path.read_text("utf-8") for path in ROOT.glob("scripts/make*_pictures.py"))
    pictures = list((ROOT / "docs/images").iterdir())
    assert [each.name for each in pictures if f"images/{each.name}" not in manual] == []
    assert [each.name for each in pictures if f'"{each.stem}"' not in scripts] == []


def test_the_first_deck_shows_the_error_that_a_slip_really_gives(run, write):
    page = ROOT / "docs/first-deck.md"
    write(fenced(page, "yaml")[0].replace("damage:", "damge:"), "mill.yaml")
    assert fenced(page, "text")[0] in run("check", "mill.yaml").output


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
