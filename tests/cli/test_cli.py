import json
import pkgutil
import re
import shlex
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest

from trapprint.cli import COMMANDS, commands, main
from trapprint.cli.menu import ABOUT
from trapprint.loader import rules_pages

THIN = "traps: {A: {type: pit, difficulty: 20, conceal: 20, paths: [force]}}"
# Stands in for a machine with no Pango: WeasyPrint's import prints a banner and fails.
NO_PANGO = "print('BANNER')\nraise OSError('cannot load library libpango-1.0-0')"


def python(code, *arguments):
    command = [sys.executable, "-c", code, *arguments]
    return subprocess.run(command, capture_output=True, text=True, encoding="utf-8", check=False)


def test_check_fails_on_errors_and_with_strict_on_warnings(run, write):
    assert run("check", write(THIN)).exit_code == 0
    assert run("check", "deck.yaml", "--strict").exit_code == 1
    assert run("check", "missing.yaml").exit_code == 1


def test_check_json(run, write):
    (problem,) = json.loads(run("check", write(THIN), "--json").stdout)
    assert list(problem) == ["severity", "code", "message", "hint", "file", "line", "column"]
    assert (problem["code"], problem["file"], problem["line"]) == ("thin-trap", "deck.yaml", 1)


def test_list_gives_data_on_stdout_and_problems_on_stderr(run, write):
    result = run("list", write(THIN), "--json")
    assert json.loads(result.stdout)[0]["types"][0]["paths"] == {"force": 20}
    assert "thin-trap" in result.stderr
    assert "Force 20" in " ".join(run("list", "deck.yaml").stdout.split())


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["biuld"], 'did you mean "build"?'),
        (["build", "--paper", "leter"], 'did you mean "letter"?'),
        (["build", "--card", "63x88"], "63x88mm"),
        (["build", "--offset", "1"], "two lengths"),
        (["build", "--gap", "-1"], "out of range"),
        (["list"], "DECK"),
    ],
)
def test_wrong_usage_exits_with_2(run, arguments, said):
    result = run(*arguments)
    assert result.exit_code == 2 and said in result.stderr


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_has_help(run, command):
    assert f"  {command} " in run("--help").stdout
    assert len(run(command, "--help").stdout.split("Options:")[0]) > 80


def test_the_menu_has_every_command_under_a_job(run):
    modules = {each.name.rstrip("_") for each in pkgutil.iter_modules(commands.__path__)}
    assert set(COMMANDS) == modules
    shown = run("--help").stdout
    assert re.search(r"(?s)Make a deck:.* new .*Print:.* build .*Play:.* roll .*Publish:", shown)
    assert max(map(len, shown.splitlines())) < 80


@pytest.mark.parametrize("name", COMMANDS)
def test_each_example_is_shown_and_can_be_typed(run, write, name):
    for file in ("my-traps.yaml", "chapter.pdf"):
        write("", file)
    _, *examples = ABOUT[name]
    assert f"trapprint {examples[0]}\n" in run("--help").stdout
    for example in examples:
        assert f"trapprint {example}\n" in run(name, "--help").stdout
        first, *arguments = shlex.split(example)
        assert main.get_command(None, first).make_context(first, arguments).info_name == name


def test_checking_or_listing_a_deck_loads_nothing_that_it_does_not_need():
    code = (
        "import sys; from trapprint.cli import main\n"
        "for line in sys.argv[1:]:\n"
        "    assert not main(line.split(), standalone_mode=False); print('loaded', *sys.modules)"
    )
    said = python(code, "check traps", "list d12").stdout
    checking, listing = re.findall(r"(?m)^loaded (.*)", said)
    needless = ("stat_block", "systems.d12", "two_d10", "spreadsheet", "mending", "tinycss2")
    assert "card_game" in checking and [name for name in needless if name in checking] == []
    assert not {"weasyprint", "pikepdf", "reportlab"} & set(listing.split())


def test_the_menu_loads_nothing_but_click():
    code = "import sys; from trapprint.cli import run\ntry: run()\nfinally: print(*sys.modules)"
    loaded = python(code, "--help").stdout.splitlines()[-1].split()
    heavy = {"pydantic", "yaml", "trapprint.model", "weasyprint", "pikepdf", "reportlab"}
    assert "click" in loaded and not heavy & set(loaded)


def test_new_never_overwrites_unasked(run, write):
    write("mine", "my-traps.yaml")
    assert run("new").exit_code == 1 and Path("my-traps.yaml").read_text() == "mine"
    assert run("new", "--force").exit_code == run("check", "my-traps.yaml").exit_code == 0


def test_icons_are_listed_alphabetically(run):
    names = run("icons").stdout.split()
    assert len(names) > 100 and names == sorted(names)


def test_icons_and_doctor(run):
    assert {"chest", "locked-chest", "mimic-chest"} < set(run("icons", "chest").stdout.split())
    assert "Everything that a build needs is here" in run("doctor").stdout


@pytest.mark.parametrize("arguments", [["build", "2d10", "--no-cache"], ["doctor"]])
def test_a_missing_pango_gives_the_command_that_installs_it(write, arguments):
    write(NO_PANGO, "weasyprint.py")
    result = python("from trapprint.cli import main; main()", *arguments)
    said = result.stdout + result.stderr
    assert result.returncode == 1 and "pango" in said and "install" in said
    assert "BANNER" not in said and "Traceback" not in said


@pytest.mark.parametrize("command", ["generate --difficulty 10 --seed 1", "schema"])
def test_a_dash_for_the_file_means_standard_output(run, command):
    assert run(*command.split(), "-o", "-").stdout == run(*command.split()).stdout
    assert list(Path().iterdir()) == []


def test_notes_on_the_reference_sheets_are_only_counted(run, monkeypatch):
    whole = rules_pages.load_reference()
    one_page = replace(whole, pieces=whole.pieces[2:3])
    monkeypatch.setattr(rules_pages, "load_reference", lambda *_: one_page)
    said = run("reference", "--paper", "a5").stderr
    assert "--verbose shows them" in said and "hint:" not in said


def test_many_like_notes_do_not_bury_a_warning(run, write):
    traps = "".join(f"  T{n}: {{type: pit, difficulty: 5, conceal: 20}}\n" for n in range(13))
    command = "build", write(f"traps:\n{traps}cards: {{A: ':nosuch:'}}"), "--only=A"
    said = run(*command).stderr
    assert said.count("note[paths-derived]") == 10 and "warning[unknown-icon]" in said
    assert "3 notes like those above (paths-derived); --verbose shows them." in said
    assert run(*command, "--verbose").stderr.count("note[paths-derived]") == 13
