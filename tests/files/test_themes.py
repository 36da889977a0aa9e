"""A theme is one folder, and no Python knows its name or its colours."""

import re
from pathlib import Path

import trapprint
from trapprint.files.themes import themes

SOURCES = sorted(Path(trapprint.__file__).parent.rglob("*.py"))


def test_no_python_holds_a_colour_or_a_themes_name():
    others = "|".join(list(themes())[1:])
    # Black and white are the ink and the paper. The other colour is an example in two hints.
    wrong = re.compile(rf"#(?!000000|ffffff|1f5a96)[0-9a-f]{{6}}\b|[\"']({others})[\"']")
    assert [path.name for path in SOURCES if wrong.search(path.read_text("utf-8"))] == []
