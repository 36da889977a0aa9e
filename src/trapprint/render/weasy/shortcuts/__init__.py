"""Spares WeasyPrint work that it has done before, and changes no byte of its output.

WeasyPrint is written for documents, which repeat little, and a deck repeats nearly everything. Each
module here replaces a private function or two, and hands any unusual case back to the original.
benchmarks/shortcuts.py measures what each saves.
"""

import pkgutil
from importlib import import_module

from trapprint.render.weasy.shortcuts.memory import Memory

__all__ = ["Memory"]

for _module in pkgutil.iter_modules(__path__):
    import_module(f"{__name__}.{_module.name}")
