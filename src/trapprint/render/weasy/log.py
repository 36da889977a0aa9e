"""Collects WeasyPrint's log, and sorts each line by the function that wrote it."""

import logging
import re
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

import weasyprint


class Topic(Enum):
    CSS = auto()
    FILE = auto()  # a picture or stylesheet that could not be loaded
    FONT_FACE = auto()  # a font that could not be loaded
    FONT = auto()  # one that could not be embedded as it is
    GLYPH = auto()
    SVG = auto()
    HARMLESS = auto()


# By file, or by file and function. Any other line is about CSS.
_TOPICS = {
    "css/targets.py:collect_anchor": Topic.HARMLESS,  # a template's `id` is on every face
    "draw/text.py": Topic.GLYPH,
    "html.py:handle_svg": Topic.FILE,
    "images.py:draw": Topic.SVG,
    "images.py:get_image_from_uri": Topic.FILE,
    "pdf/fonts.py": Topic.FONT,
    "pdf/fonts.py:subset": Topic.HARMLESS,  # with no HarfBuzz-Subset, fontTools does its job
    "pdf/fonts.py:_fonttools_subset": Topic.HARMLESS,  # the whole font is embedded
    "pdf/fonts.py:_harfbuzz_subset": Topic.HARMLESS,
    "svg/css.py:parse_stylesheets": Topic.SVG,
    "text/fonts.py": Topic.FONT_FACE,
}
_PACKAGE = Path(weasyprint.__file__).parent
_POSITION = re.compile(r",? at \d+:\d+")


class LogLine(NamedTuple):
    topic: Topic
    message: str
    position: tuple[int, ...]  # the line and column in a stylesheet, if it gives them
    fragments: tuple[str, ...]  # what it quotes from the design, the most exact first

    @property
    def without_position(self) -> str:
        return " ".join(_POSITION.sub("", self.message).split())


@contextmanager
def collected() -> Iterator[list[LogLine]]:
    """The warnings and errors that WeasyPrint logs in this thread, but for harmless ones."""
    logger, thread = logging.getLogger("weasyprint"), threading.get_ident()
    lines: list[LogLine] = []

    def collect(record: logging.LogRecord) -> bool:
        if threading.get_ident() != thread or record.levelno < logging.WARNING:
            return True
        if (topic := _topic(record)) is Topic.HARMLESS:
            return False
        lines.append(LogLine(topic, record.getMessage(), _position(record), _fragments(record)))
        return True

    logger.addFilter(collect)
    try:
        yield lines
    finally:
        logger.removeFilter(collect)


def _topic(record: logging.LogRecord) -> Topic:
    file = Path(record.pathname).as_posix().removeprefix(f"{_PACKAGE.as_posix()}/")
    if file == "css/__init__.py" and record.levelno == logging.ERROR:
        return Topic.FILE
    return _TOPICS.get(f"{file}:{record.funcName}", _TOPICS.get(file, Topic.CSS))


def _position(record: logging.LogRecord) -> tuple[int, ...]:
    before, found, _ = record.msg.partition("%d:%d")
    numbers = tuple(record.args or ())[before.count("%") :][:2] if found else ()
    return tuple(each for each in numbers if isinstance(each, int))


def _fragments(record: logging.LogRecord) -> tuple[str, ...]:
    # The error for a bad selector holds it in quotes.
    texts = [
        str(each).strip("'\"") if isinstance(each, Exception) else each
        for each in record.args or ()
        if isinstance(each, str | Exception)
    ]
    declaration = [":".join(texts[:2]), ": ".join(texts[:2])]  # a property, then its value
    return tuple(each.strip() for each in (*declaration, *texts))
