"""Every released command, flag, route, JSON key and Python name is still there."""

import pytest
from released.record import RELEASES, commands, json_keys, python_names, routes, short, stored

every_release = pytest.mark.parametrize("release", RELEASES, ids=short)


def missing(then, now, at=""):
    """Anything may be added, so long as it is not required."""
    if now is None:
        return [f"{at} is gone"]
    if isinstance(then, dict):
        return [x for key in then for x in missing(then[key], now.get(key), f"{at}/{key}")]
    if at.endswith("/required"):
        return [f"{at} has gained {name}" for name in now if name not in then]
    return [f"{at} has lost {name}" for name in then if name not in now]


@every_release
def test_the_commands_and_their_flags(release):
    assert missing(stored(release / "interface/commands.json"), commands()) == []


@every_release
def test_the_python_names(release):
    assert missing(stored(release / "interface/python.json"), python_names()) == []


@every_release
def test_the_keys_of_check_simulate_and_generate(release):
    assert missing(stored(release / "interface/json-keys.json"), json_keys(release)) == []


@every_release
def test_the_routes_of_the_preview(release):
    assert missing(stored(release / "interface/routes.json"), routes()) == []


def test_the_export_formats(run):
    formats = {"png", "pages", "gamecrafter", "makeplayingcards", "tts", "foundry", "showcase"}
    assert formats <= set(run("export", "--help").stdout.split())
