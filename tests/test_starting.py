"""run.py's choice of where to get Pango, and the files that a GM double-clicks."""

import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from trapprint.cli import COMMANDS

ROOT = Path(__file__).parents[1]


@pytest.fixture
def script(tmp_path):
    """run.py's own names, on a machine with no Pango where every command succeeds."""
    names = runpy.run_path(str(ROOT / "run.py"))["main"].__globals__
    names.update(VENV=tmp_path, install=lambda **_: None, has_pango=lambda: False, ran=[])
    names["finished"] = lambda command, **_: names["ran"].append(" ".join(command)) or 0
    return names


@pytest.mark.parametrize(
    ("platform", "tool", "user", "first"),
    [
        ("win32", "", 1000, "doctor --install"),
        ("darwin", "", 501, "doctor --install"),
        ("darwin", "brew", 501, "brew install pango"),
        ("linux", "apt-get", 1000, "doctor --install"),
        ("linux", "apt-get", 0, "apt-get update"),
    ],
)
def test_pango_is_got_once_and_with_no_password(script, monkeypatch, platform, tool, user, first):
    monkeypatch.setattr(sys, "platform", platform)
    monkeypatch.setattr(shutil, "which", lambda name: name == tool)
    monkeypatch.setattr(os, "geteuid", lambda: user)
    assert script["main"](["build"]) == script["main"](["preview"]) == 0
    ran = script["ran"]
    assert ran[0].endswith(first) and not any("sudo" in each for each in ran)
    assert [each.split()[-1] for each in ran[-3:]] == ["--install", "build", "preview"]


def test_a_failed_install_stops_the_command_and_is_tried_again(script):
    script.update(system_commands=list, finished=lambda command, **_: 1)
    with pytest.raises(SystemExit):
        script["main"](["build"])
    assert not (script["VENV"] / "pango.txt").exists()


def test_a_command_that_sets_no_type_fetches_nothing(script):
    assert script["COMMANDS_WITHOUT_PANGO"] < set(COMMANDS)
    for arguments in (["check", "traps"], ["build", "--help"], []):
        script["main"](arguments)
    assert len(script["ran"]) == 3


@pytest.mark.parametrize("status", [0, 1])
def test_the_macs_launcher_opens_the_page_in_a_folder_for_decks(tmp_path, status):
    folder = tmp_path / "Zoë's trap print"
    folder.mkdir()
    launcher = shutil.copy(ROOT / "Open on Mac.command", folder)
    (folder / "run.py").write_text(
        f"import os, sys; print(os.getcwd(), sys.argv[1:]); exit({status})"
    )
    path = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    done = subprocess.run(
        [launcher], input="\n", capture_output=True, encoding="utf-8", env=os.environ | path
    )
    assert f"{folder / 'my-decks'} ['preview']" in done.stdout
    assert (done.returncode, "Press Return" in done.stdout) == (status, bool(status))


def test_the_windows_launcher_has_the_line_ends_and_letters_that_cmd_reads():
    content = (ROOT / "Open on Windows.bat").read_bytes()
    assert content.isascii() and content.count(b"\n") == content.count(b"\r\n") > 0
