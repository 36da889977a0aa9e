"""Spares WeasyPrint work that it has done before, and changes no byte of its output.

It is written for documents, which repeat little, and a deck repeats nearly everything. Each module
here stands in for a function or two of WeasyPrint's, and hands any unusual case back to them.
"""

import pkgutil
from importlib import import_module

from trapprint.render.weasy.shortcuts.memory import Memory, are_taken

__all__ = ["Memory"]

if are_taken():
    for _module in pkgutil.iter_modules(__path__):
        import_module(f"{__name__}.{_module.name}")
