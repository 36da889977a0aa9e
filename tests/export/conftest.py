import json
from pathlib import Path

import pytest

TWO_PILES = """
    title: Vault
    credit: By Ann Author
    cards:
      Eel: {text: "It **bites** :acid:.", icon: wolf-trap, copies: 2, back: Deep, color: "#0000ff"}
      Pike: {text: 1 < 2, back: Deep, color: "#00aa00"}
      Key: {back: player, color: "#ff0000"}
"""


@pytest.fixture
def export(run, write):
    """Exports YAML text, and returns the run. It must succeed, unless `status` says otherwise."""

    def export(form, *arguments, deck=TWO_PILES, status=0):
        result = run("export", form, write(deck), *arguments)
        assert result.exit_code == status, result.output
        return result

    return export


@pytest.fixture
def read_json():
    return lambda path: json.loads(Path(path).read_bytes())
