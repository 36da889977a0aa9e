"""The fonts that WeasyPrint may use, and where it keeps its copies of them."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from weasyprint.text.fonts import FontConfiguration

from trapprint.files.scratch import Scratch
from trapprint.render.weasy.fetching import Fetcher


class Fonts(FontConfiguration):  # type: ignore[misc]
    """Remembers the families that came from files, to tell them from the machine's own."""

    def __init__(self) -> None:
        super().__init__()
        self.families: set[str] = set()
        self._scratch: Scratch | None = None
        self._folder: Path | None = None  # where WeasyPrint copies each font

    def close(self) -> None:
        """Remove WeasyPrint's copies of the fonts now: the collector may never get to it."""
        if self._scratch:
            self._scratch.close()
        self._scratch = self._folder = None

    def __del__(self) -> None:
        """The scratch folder removes itself, once it has let go of its lock."""

    def add_font_face(self, rule_descriptors: dict[str, Any], url_fetcher: Fetcher) -> None:
        self._scratch = self._scratch or Scratch.temporary()
        self._folder = self._scratch.path
        self.families.add(rule_descriptors["font_family"])
        super().add_font_face(rule_descriptors, url_fetcher)


@contextmanager
def fixed_date() -> Iterator[None]:
    """fontTools stamps each font subset with the time, unless it is told one."""
    before = os.environ.get("SOURCE_DATE_EPOCH")
    os.environ.setdefault("SOURCE_DATE_EPOCH", "0")
    try:
        yield
    finally:
        if before is None:
            del os.environ["SOURCE_DATE_EPOCH"]
