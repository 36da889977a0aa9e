import json
import subprocess
import sys
from pathlib import Path

import pytest

from trapprint.cli import COMMANDS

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


@pytest.mark.parametrize("arguments", [["--help"], ["check", "traps"], ["list", "d12"]])
def test_light_commands_load_no_heavy_library(arguments):
    code = (
        "import sys; from trapprint.cli import main; main(standalone_mode=False);"
        "sys.exit(' '.join({'weasyprint', 'pikepdf', 'reportlab'} & set(sys.modules)) or None)"
    )
    assert python(code, *arguments).returncode == 0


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


def test_notes_on_the_reference_sheets_are_only_counted(run):
    said = run("reference", "--paper", "a5").stderr
    assert "--verbose shows them" in said and "hint:" not in said
