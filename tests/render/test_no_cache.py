"""Every command that typesets cards or pages takes --no-cache."""

import pytest

from trapprint.render import cache

DECK = "traps: {A: {type: pit, difficulty: 5, conceal: 20}}"


@pytest.mark.parametrize(
    "command",
    [
        "build deck.yaml",
        "sheet deck.yaml",
        "kit deck.yaml",
        "box deck.yaml",
        "export pages deck.yaml",
        "reference --system d12",
    ],
)
def test_no_cache_leaves_the_cache_alone(run, write, monkeypatch, tmp_path, command):
    monkeypatch.setenv("TRAPPRINT_CACHE", str(tmp_path / "cache"))
    write(DECK)
    assert run(*command.split(), "--no-cache").exit_code == 0
    assert not cache.cache_file().exists()
    assert run(*command.split()).exit_code == 0
    assert cache.cache_file().exists()
