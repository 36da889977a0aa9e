"""Loads WeasyPrint, which needs the Pango library, or says how to install that."""

import contextlib
import ctypes.util
import io
import os
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from trapprint.model.problems import NOWHERE, DeckError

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
    if "weasyprint" in sys.modules:
        return
    if sys.platform == "darwin":  # Homebrew's libraries are not on the default search path
        folders = ("/opt/homebrew/lib", "/usr/local/lib", "/usr/lib")
        present = [folder for folder in folders if Path(folder).is_dir()]
        os.environ.setdefault("DYLD_FALLBACK_LIBRARY_PATH", ":".join(present))
    try:
        # It prints a banner before it fails.
        with contextlib.redirect_stdout(io.StringIO()), _no_library_search():
            import weasyprint  # noqa: F401
    except OSError:
        message = "the Pango library, which sets the type, is not installed"
        raise DeckError([NOWHERE.error("no-pango", message, install_command())]) from None


@contextlib.contextmanager
def _no_library_search() -> Iterator[None]:
    """WeasyPrint tries Windows' names first, and on Linux each miss starts three programs."""
    usual = ctypes.util.find_library
    if sys.platform == "linux":
        ctypes.util.find_library = lambda name: None
    try:
        yield
    finally:
        ctypes.util.find_library = usual
