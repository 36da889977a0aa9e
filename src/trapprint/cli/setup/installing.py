"""Installs Pango in trapprint's own folder, with no administrator's rights.

Each step has a process of its own, since a library that has been loaded can't be unloaded, or on
Windows deleted.
"""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable
from contextlib import ExitStack, suppress
from importlib.util import find_spec
from pathlib import Path

from trapprint.cli.setup import download
from trapprint.files.scratch import Scratch
from trapprint.model.problems import NOWHERE, DeckError
from trapprint.render.weasy.pango import STAMP, install_by_hand, own_folder, own_pango

# It is large and needed only once, so it is fetched for the install and then deleted.
DOWNLOADER = "py-rattler>=0.30,<0.31"
DOWNLOAD_MB, KEPT_MB, ROOM_MB = 70, 150, 400
_TRIAL = ("-m", "trapprint.cli.setup.trial")
_CONNECT = "check the internet connection, and run this again"


def has_pango() -> bool:
    return _python(*_TRIAL).returncode == 0


def install_pango(say: Callable[[str], None]) -> None:
    """Raises DeckError, and leaves nothing behind, if it fails or is interrupted."""
    folder = own_folder()
    say("Pango, which sets the type, is missing. trapprint will get it from conda-forge.")
    say(f"That is a download of about {DOWNLOAD_MB} MB, and takes {KEPT_MB} MB in {folder}.")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with ExitStack() as leaving:
            scratch = Scratch(folder.parent)
            leaving.callback(scratch.close)
            _remove(folder)
            if shutil.disk_usage(folder.parent).free < ROOM_MB * 1e6:
                raise _failure("the disk is nearly full", f"free {ROOM_MB} MB, and run this again")
            _download(scratch.path, folder)
            if not own_pango():  # or another install has finished meanwhile
                _put_in_place(scratch.path / "pango", folder, say)
    except KeyboardInterrupt:
        raise _failure("the install was interrupted", "run this again to start afresh") from None
    except OSError as error:
        hint = "set the variable TRAPPRINT_DATA to a folder that you may write in"
        raise _failure(f"{folder} can't be written: {error.strerror}", hint) from None
    say("Pango is installed. To remove it, delete that folder.")


def _download(work: Path, folder: Path) -> None:
    tools = work / "tools"
    pip = ["-m", "pip", "install", "--quiet", "--no-cache-dir", "--disable-pip-version-check"]
    pip += ["--retries", "2", "--only-binary", ":all:", "--target", str(tools), DOWNLOADER]
    done = _python(*pip, python=_python_with_pip(work))
    if done.returncode:
        raise _failure("pip could not fetch the downloader", _CONNECT, done)
    done = _python(download.__file__, work, folder, path=tools)
    if done.returncode == download.NO_BUILD:
        hint = "on an Arm computer with Windows, use the x64 edition of Python"
        raise _failure("conda-forge has no Pango for this system", hint * (sys.platform == "win32"))
    if done.returncode:
        raise _failure("the download failed", _CONNECT, done)


def _put_in_place(made: Path, folder: Path, say: Callable[[str], None]) -> None:
    say("Setting a test card. The first one reads this computer's fonts, which can take a minute.")
    packages = sorted(path.stem for path in (made / "conda-meta").glob("*.json"))
    made.rename(folder)
    try:
        if (done := _python(*_TRIAL, folder)).returncode:
            raise _failure("it could not set a test card on this system", "", done)
        (folder / STAMP).write_text("\n".join([str(folder), *packages, ""]), "utf-8")
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise


def _remove(folder: Path) -> None:
    """An earlier install that is unfinished or broken. Any other folder is the GM's."""
    if (folder / "conda-meta").is_dir():
        (folder / STAMP).unlink(missing_ok=True)
        for part in sorted(folder.iterdir(), key=lambda path: path.name == "conda-meta"):
            shutil.rmtree(part) if part.is_dir() and not part.is_symlink() else part.unlink()
    with suppress(OSError):
        folder.rmdir()
    if folder.exists():
        raise _failure(f"{folder} holds something else", "move it away, and run this again")


def _python_with_pip(work: Path) -> Path:
    """Some tools make environments that have no pip."""
    if find_spec("pip") is None and _python("-m", "venv", work / "venv").returncode == 0:
        return work / "venv" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    return Path(sys.executable)


def _python(
    *arguments: object, python: Path | None = None, path: Path | None = None
) -> "subprocess.CompletedProcess[str]":
    # -P: the current folder may hold a deck from elsewhere, and must supply no code.
    command = [str(part) for part in (python or sys.executable, "-P", *arguments)]
    environment = os.environ | ({"PYTHONPATH": str(path)} if path else {})
    return subprocess.run(
        command, env=environment, stderr=subprocess.PIPE, text=True, errors="replace", check=False
    )


def _failure(
    reason: str, hint: str, step: "subprocess.CompletedProcess[str] | None" = None
) -> DeckError:
    if step and (said := step.stderr.strip().splitlines()):
        reason += f" ({said[-1].strip()[:300]})"
    hint = f"{hint}; or {install_by_hand()}" if hint else install_by_hand()
    return DeckError([NOWHERE.error("no-pango", f"Pango was not installed: {reason}", hint)])
