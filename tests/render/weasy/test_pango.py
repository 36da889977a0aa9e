"""Loading trapprint's own Pango. Windows and macOS are imitated, by their files' names."""

import json
import subprocess
import sys

import pytest

from trapprint.render import toolchain
from trapprint.render.weasy import pango

# In the order that WeasyPrint opens them.
FILES = {
    "win32": "gobject-2.0-0.dll pango-1.0-0.dll harfbuzz.dll harfbuzz-subset.dll harfbuzz-vector.dll fontconfig-1.dll pangoft2-1.0-0.dll",
    "darwin": "libgobject-2.0.0.dylib libpango-1.0.0.dylib libharfbuzz.0.dylib libharfbuzz-subset.0.dylib libharfbuzz-vector.0.dylib libfontconfig.1.dylib libpangoft2-1.0.0.dylib",
    "linux": "libgobject-2.0.so.0 libpango-1.0.so.0 libharfbuzz.so.0 libharfbuzz-subset.so.0 libharfbuzz-vector.so.0 libfontconfig.so.1 libpangoft2-1.0.so.0",
}
DECOYS = ["pangocairo-1.0-0.dll", "harfbuzz-gobject.dll", "libpango-1.0.a", "pango-view.exe"]
# Runs WeasyPrint's real ffi.py and cffi's real search, with a loader that notes what it is given.
IMITATION = """
import importlib.util, json, os, pathlib, sys
from unittest.mock import MagicMock
import cffi.api
from trapprint.render.weasy import pango

source = pathlib.Path(importlib.util.find_spec("weasyprint").origin).parent / "text/ffi.py"
pathlib.Path("weasyprint.py").write_bytes(source.read_bytes())
importlib.invalidate_caches()
opened, folders = [], []

class Loader:
    def load_library(self, path, flags):
        if not os.path.isabs(path):
            raise OSError(path)
        opened.append(os.path.basename(path))
        return MagicMock()

cffi.FFI.cdef = lambda self, text: None
cffi.FFI.dlopen = lambda self, name, flags: cffi.api._load_backend_lib(Loader(), name, flags)
folder = pango.own_pango()
sys.platform = sys.argv[1]
if sys.platform == "win32":
    os.add_dll_directory = folders.append
pango.require_pango()
print(json.dumps([opened, folders]))
"""


@pytest.fixture
def installed(monkeypatch, tmp_path):
    monkeypatch.setenv("TRAPPRINT_DATA", str(tmp_path / "Zoë [data]"))
    folder = pango.own_folder()
    folder.mkdir(parents=True)
    (folder / pango.STAMP).write_text(f"{folder}\nlibpango-1.58.2\n", "utf-8")
    return folder


@pytest.mark.parametrize("platform", FILES)
def test_weasyprint_opens_each_library_by_its_full_path(installed, platform):
    libraries = installed / ("Library/bin" if platform == "win32" else "lib")
    libraries.mkdir(parents=True)
    for name in (*FILES[platform].split(), *DECOYS):
        (libraries / name).touch()
    command = [sys.executable, "-c", IMITATION, platform]
    opened, folders = json.loads(subprocess.check_output(command))
    assert opened == FILES[platform].split()
    assert folders == [str(libraries)] * (platform == "win32")


def test_a_folder_that_was_moved_is_not_used(installed, monkeypatch, tmp_path):
    assert pango.own_pango() == installed
    monkeypatch.setenv("TRAPPRINT_DATA", str(installed.parent.rename(tmp_path / "moved")))
    assert pango.own_pango() is None


def test_the_cache_knows_its_own_pango_without_loading_the_systems(installed, monkeypatch):
    monkeypatch.setattr(toolchain.ctypes, "CDLL", lambda name: pytest.fail(f"it loaded {name}"))
    assert "libpango-1.58.2" in "".join(toolchain._pango_versions())


@pytest.mark.parametrize(
    ("platform", "said"), [("win32", "mingw-w64-ucrt-x86_64-pango"), ("darwin", "brew install")]
)
def test_each_system_has_a_way_by_hand(monkeypatch, platform, said):
    monkeypatch.setattr(sys, "platform", platform)
    assert said in pango.install_by_hand()
