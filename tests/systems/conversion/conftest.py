import textwrap
from pathlib import Path
from types import SimpleNamespace

import pytest

import trapprint


@pytest.fixture
def convert(run, write):
    """Converts YAML text, or a deck by its name. The new deck must have no error or warning."""

    def convert(deck, to, level=None, out="new.yaml"):
        name = write(textwrap.dedent(deck)) if "\n" in deck else deck
        options = [] if level is None else ["--level", str(level)]
        result = run("convert", name, "--to", to, *options, "-o", out, "--force")
        assert result.exit_code == 0, result.output
        new = trapprint.load(out)
        assert [each for each in new.problems if each.severity != "note"] == []
        traps = [entry for entry in new.entries if entry.group == "trap"]
        text = Path(out).read_text(encoding="utf-8")
        return SimpleNamespace(
            deck=new,
            traps={trap.name: trap for trap in traps},
            trap=traps[0],
            comments=" ".join(
                line.partition("# ")[2] for line in text.splitlines() if "# " in line
            ),
            notes=result.stderr,
        )

    return convert
