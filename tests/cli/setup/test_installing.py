"""`doctor --install`, with stand-ins for what it downloads. `.ci/run` tries the real thing."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from trapprint.cli.setup import download, installing
from trapprint.render.weasy import pango

RATTLER = """
import os, types
class Anything:
    def __init__(self, *given, **named): pass
    detect = staticmethod(list)
Client = Gateway = VirtualPackage = RetryMiddleware = Anything
class SolverError(Exception): pass

async def solve(channels, specs, gateway, virtual_packages):
    assert channels == ["conda-forge"]
    if specs[0].split()[0] not in os.environ["HAS"].split():
        raise SolverError("no candidates")
    return [types.SimpleNamespace(size=39e6, name=specs[0].split()[0])]

async def install(records, prefix, alternative_target_prefix, **named):
    (prefix / "conda-meta").mkdir(parents=True)
    (prefix / "conda-meta" / f"{records[0].name}-1.58.json").write_text("")
    if os.environ["HAS"].endswith("briefly"):
        raise OSError("connection reset")
    (prefix / "fonts.conf").write_text(str(alternative_target_prefix), "utf-8")
"""


@pytest.fixture
def machine(monkeypatch, tmp_path):
    """One with no Pango. A step's entry is its exit status, or something for it to raise."""
    monkeypatch.setenv("TRAPPRINT_DATA", str(tmp_path / "Zoë's data"))
    monkeypatch.setenv("HAS", "libpango pango")
    steps, really = {"probe": 1, "pip": 0, "trial": 0}, installing._python

    def python(*arguments, **named):
        if arguments[0] == download.__file__:
            return really(*arguments, **named)
        step = "pip" if "pip" in arguments else "trial" if arguments[2:] else "probe"
        if step == "pip":
            package = Path(arguments[arguments.index("--target") + 1], "rattler")
            package.mkdir(parents=True)
            (package / "__init__.py").write_text(RATTLER)
            for module in ("exceptions", "networking"):
                (package / f"{module}.py").write_text("from rattler import *")
        if not isinstance(steps[step], int):
            raise steps[step]
        return subprocess.CompletedProcess(arguments, steps[step], stderr=f"...\n{step} said no\n")

    monkeypatch.setattr(installing, "_python", python)
    return steps


def left():
    return [path.name for path in pango.own_folder().parent.iterdir()]


@pytest.mark.parametrize("package", ["libpango", "pango"])
def test_it_says_the_size_first_and_keeps_only_pango(machine, monkeypatch, package):
    monkeypatch.setenv("HAS", package)
    said = []
    installing.install_pango(lambda line: said.append((line, pango.own_folder().exists())))
    assert ["70 MB" in line for line, is_there in said if not is_there][:2] == [False, True]
    folder = pango.own_pango()
    assert left() == ["pango"] and (folder / "fonts.conf").read_text("utf-8") == str(folder)
    assert (folder / pango.STAMP).read_text("utf-8").endswith(f"\n{package}-1.58\n")


@pytest.mark.parametrize(
    ("steps", "has", "said"),
    [
        ({"pip": 1}, "pango", "(pip said no)\n  hint: check the internet connection"),
        ({}, "pango briefly", "connection reset)\n  hint: check the internet connection"),
        ({}, "", "has no Pango for this system\n  hint: run `"),
        ({"trial": 1}, "pango", "could not set a test card on this system (trial said no)"),
        ({"pip": KeyboardInterrupt()}, "pango", "interrupted\n  hint: run this again"),
        ({"trial": KeyboardInterrupt()}, "pango", "interrupted\n  hint: run this again"),
        ({"pip": PermissionError(13, "Denied")}, "pango", "Denied\n  hint: set the variable"),
    ],
)
def test_a_failure_says_what_to_do_and_leaves_nothing(machine, monkeypatch, run, steps, has, said):
    machine.update(steps)
    monkeypatch.setenv("HAS", has)
    result = run("doctor", "--install")
    assert result.exit_code == 1 and said in result.stderr and left() == []


def test_a_full_disk_is_found_before_the_download(machine, monkeypatch, run):
    machine["pip"] = AssertionError("it began")
    usage = shutil.disk_usage(".")._replace(free=10**8)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage)
    assert "free 400 MB" in run("doctor", "--install").stderr


def test_what_a_killed_install_left_is_ignored_and_then_replaced(machine):
    (pango.own_folder() / "conda-meta").mkdir(parents=True)
    (pango.own_folder() / "half").write_text("")
    assert pango.own_pango() is None
    installing.install_pango(print)
    assert pango.own_pango() and not (pango.own_folder() / "half").exists()


def test_a_folder_of_the_gms_own_is_not_deleted(machine, run):
    pango.own_folder().mkdir(parents=True)
    (pango.own_folder() / "notes.txt").write_text("mine")
    assert "holds something else" in run("doctor", "--install").stderr
    assert (pango.own_folder() / "notes.txt").read_text() == "mine"


def test_nothing_is_fetched_where_pango_works(monkeypatch, tmp_path, run):
    monkeypatch.setenv("TRAPPRINT_DATA", str(tmp_path / "data"))
    monkeypatch.setattr(installing, "install_pango", lambda say: pytest.fail("it began"))
    assert "from the system" in run("doctor", "--install").stdout


def test_windows_on_arm_is_told_which_python_has_a_pango(machine, monkeypatch, tmp_path):
    monkeypatch.setenv("HAS", "")
    with monkeypatch.context() as patch, pytest.raises(installing.DeckError) as raised:
        patch.setattr(sys, "platform", "win32")
        installing._download(tmp_path, tmp_path / "pango")
    assert "x64" in raised.value.problems[0].hint and "ucrt" in raised.value.problems[0].hint
