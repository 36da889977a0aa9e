"""Loads WeasyPrint, which needs the Pango library, or says how to install that."""

import contextlib
import io
import os
import shutil
import sys
from pathlib import Path

from trapprint.problems import NOWHERE, DeckError

_LINUX_COMMANDS = {
    "apt-get": "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "dnf": "sudo dnf install pango",
    "pacman": "sudo pacman -S pango",
    "zypper": "sudo zypper install pango",
    "apk": "sudo apk add pango",
}


def install_command() -> str:
    if sys.platform == "darwin":
        return "brew install pango"
    if sys.platform == "win32":
        return (
            "install MSYS2 from msys2.org, run `pacman -S mingw-w64-x86_64-pango` in its shell, "
            r"and set WEASYPRINT_DLL_DIRECTORIES to C:\msys64\mingw64\bin"
        )
    found = (command for tool, command in _LINUX_COMMANDS.items() if shutil.which(tool))
    return next(found, _LINUX_COMMANDS["apt-get"])


def require_pango() -> None:
    """Import WeasyPrint. Raises DeckError if Pango is missing."""
    if sys.platform == "darwin":  # Homebrew's libraries are not on the default search path
        folders = ("/opt/homebrew/lib", "/usr/local/lib", "/usr/lib")
        present = [folder for folder in folders if Path(folder).is_dir()]
        os.environ.setdefault("DYLD_FALLBACK_LIBRARY_PATH", ":".join(present))
    try:
        with contextlib.redirect_stdout(io.StringIO()):  # it prints a banner before it fails
            import weasyprint  # noqa: F401
    except OSError:
        message = "the Pango library, which sets the type, is not installed"
        raise DeckError([NOWHERE.error("no-pango", message, install_command())]) from None
