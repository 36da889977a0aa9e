"""Loads WeasyPrint, which needs the Pango library, or says how to install that."""

import contextlib
import ctypes.util
import io
import os
import re
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

from platformdirs import user_data_path

from trapprint.model.problems import NOWHERE, DeckError

STAMP = "installed.txt"  # in trapprint's own Pango, written once that has set a test card
_LINUX_COMMANDS = {
    "apt-get": "sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
    "dnf": "sudo dnf install pango",
    "pacman": "sudo pacman -S pango",
    "zypper": "sudo zypper install pango",
    "apk": "sudo apk add pango",
}


def install_by_hand() -> str:
    """How to get the system's own Pango."""
    if sys.platform == "darwin":
        return "run `brew install pango`"
    if sys.platform == "win32":
        return (
            "install MSYS2 from msys2.org, and run `pacman -S mingw-w64-ucrt-x86_64-pango` in its "
            r"UCRT64 shell (if it is not in C:\msys64, set WEASYPRINT_DLL_DIRECTORIES to its "
            r"ucrt64\bin)"
        )
    found = (command for tool, command in _LINUX_COMMANDS.items() if shutil.which(tool))
    return f"run `{next(found, _LINUX_COMMANDS['apt-get'])}`"


def own_folder() -> Path:
    """Where `doctor --install` puts Pango."""
    data = os.environ.get("TRAPPRINT_DATA") or user_data_path("trapprint", appauthor=False)
    # Resolved, since the Microsoft Store's Python keeps this elsewhere than Windows looks for DLLs.
    return Path(data, "pango").resolve()


def own_pango() -> Path | None:
    """That folder, if an install there was finished. It can't be moved: its files name it."""
    with contextlib.suppress(OSError, ValueError):
        folder = own_folder()
        if (folder / STAMP).read_text("utf-8").partition("\n")[0] == str(folder):
            return folder
    return None


def require_pango(folder: Path | None = None) -> None:
    """Import WeasyPrint, with the Pango in `folder`, or trapprint's own, or else the system's.

    Raises DeckError if Pango is missing.
    """
    if "weasyprint" in sys.modules:
        return
    folder = folder or own_pango()
    if folder and sys.platform == "win32":  # so that each DLL finds those that it needs
        os.environ["WEASYPRINT_DLL_DIRECTORIES"] = str(_libraries(folder))
    if sys.platform == "darwin" and not folder:  # Homebrew's are not on the default search path
        folders = ("/opt/homebrew/lib", "/usr/local/lib", "/usr/lib")
        present = [each for each in folders if Path(each).is_dir()]
        os.environ.setdefault("DYLD_FALLBACK_LIBRARY_PATH", ":".join(present))
    try:
        # It prints a banner before it fails.
        with contextlib.redirect_stdout(io.StringIO()), _looking_in(folder):
            import weasyprint  # noqa: F401
    except OSError as error:
        fault = f"in {folder} can't be loaded" if folder else "is not installed"
        message = f"the Pango library, which sets the type, {fault}"
        otherwise = " again" if folder else f", or {install_by_hand()}"
        hint = f"run `trapprint doctor --install` to download it{otherwise}"
        raise DeckError([NOWHERE.error("no-pango", message, hint)]) from error


def library_in(folder: Path, name: str) -> str | None:
    """The file of the library that WeasyPrint first calls `name`, such as libpango-1.0-0."""
    stem = re.escape(re.sub(r"^lib|-\d$", "", name))
    # With a version or without, since a package of libraries alone may have only one of the two.
    pattern = rf"(lib)?{stem}((-\d+)?\.dll|(\.\d+)*\.dylib|\.so(\.\d+)*)"
    found = (path for path in _libraries(folder).glob("*") if re.fullmatch(pattern, path.name))
    return min(map(str, found), key=len, default=None)


def _libraries(folder: Path) -> Path:
    return folder / ("Library/bin" if sys.platform == "win32" else "lib")


@contextlib.contextmanager
def _looking_in(folder: Path | None) -> Iterator[None]:
    """WeasyPrint asks `find_library` for each library, by its name in MSYS2 first."""
    usual = ctypes.util.find_library
    if folder:
        ctypes.util.find_library = lambda name: library_in(folder, name)
    elif sys.platform == "linux":  # where each miss would start three programs
        ctypes.util.find_library = lambda name: None
    try:
        yield
    finally:
        ctypes.util.find_library = usual


def can_subset_quickly() -> bool:
    """Whether WeasyPrint found HarfBuzz-subset, which it can do without."""
    require_pango()
    from weasyprint.text.ffi import harfbuzz_subset

    return harfbuzz_subset is not None
