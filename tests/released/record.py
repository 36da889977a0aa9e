"""Observes trapprint through its public interface. Run, it records the data that a folder lacks."""

import dataclasses
import http.client
import inspect
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import chdir, closing, contextmanager
from pathlib import Path

import click
import yaml
from click.testing import CliRunner
from pdfs import Pdf

import trapprint
from trapprint.cli import main

RELEASES = sorted(Path(__file__).parent.glob("format-*"))
THEMES = ("color", "low-ink")
OPTIONS = ("paper", "card", "backs", "offset", "margin", "gap", "bleed", "marks", "theme", "blanks")
PATIENCE = 120  # seconds


def every(pattern):
    return [path for release in RELEASES for path in sorted(release.glob(pattern))]


def short(path):
    return path.relative_to(Path(__file__).parent).as_posix()


def stored(path):
    return json.loads(path.read_bytes())


def lost(then, now, at=""):
    """What was dropped or changed. A mapping may have gained keys."""
    if isinstance(then, dict) and isinstance(now, dict):
        gone = [f"{at}/{key} is gone" for key in then if key not in now]
        return gone + [x for k in then if k in now for x in lost(then[k], now[k], f"{at}/{k}")]
    if isinstance(then, list) and isinstance(now, list | tuple) and len(then) == len(now):
        return [x for n, each in enumerate(then) for x in lost(each, now[n], f"{at}/{n}")]
    same = then == now and isinstance(then, bool) == isinstance(now, bool)
    return [] if same else [f"{at} was {then!r}, and is {now!r}"]


def run(*arguments):
    return CliRunner().invoke(main, [str(each) for each in arguments], catch_exceptions=False)


def output(*arguments):
    result = run(*arguments)
    assert result.exit_code == 0, result.output
    return result.stdout


def reading(path):
    deck, listed = trapprint.load(path), run("list", path, "--json")
    return {
        "title": deck.title,
        "credit": deck.credit,
        "options": {name: getattr(deck.options, name) for name in OPTIONS},
        "problems": sorted(f"{p.severity} {p.code}" for p in deck.problems if p.severity != "note"),
        "status": listed.exit_code,
        "entries": json.loads(listed.stdout or "[]"),
    }


def fronts(path, **options):
    result = trapprint.build(trapprint.load(path), "out", backs="none", **options)
    assert [problem for problem in result.problems if problem.severity != "note"] == []
    return Pdf(result.files[0]).cards


def texts(path):
    found = {theme: [card.text for card in fronts(path, theme=theme)] for theme in THEMES}
    if path.stem == "whole":  # for `face.compact`
        found["mini"] = [card.text for card in fronts(path, card="mini", only="Oats")]
    return found


def commands(command=main, name="trapprint", parent=None):
    """Each command's arguments in order, and each flag with whether it takes a value."""
    context = click.Context(command, parent, **command.context_settings)
    parameters = command.get_params(context)
    arguments = [each for each in parameters if isinstance(each, click.Argument)]
    flags = [each for each in parameters if isinstance(each, click.Option)]
    found = {
        name: {
            "arguments": [f"{n}{'...' * (each.nargs == -1)}" for n, each in enumerate(arguments)],
            "flags": [
                flag + "=" * (not each.is_flag) + "..." * each.multiple
                for each in flags
                for flag in each.opts + each.secondary_opts
            ],
            "choices": [
                f"{each.opts[-1]}={choice}"
                for each in flags
                for choice in getattr(each.type, "choices", ())
            ],
            "required": [str(n) for n, each in enumerate(arguments) if each.required]
            + [each.opts[0] for each in flags if each.required],
        }
    }
    if isinstance(command, click.Group):
        for word in command.list_commands(context):
            found |= commands(command.get_command(context, word), f"{name} {word}", context)
    return found


def python_names():
    found = {name: _described(getattr(trapprint, name)) for name in trapprint.__all__}
    points = [name for name in ("main", "run") if callable(getattr(trapprint.cli, name, None))]
    return found | {"trapprint.cli": {"members": points}}


def _described(thing):
    if inspect.isclass(thing):
        members = {name for name in dir(thing) if not hasattr(Exception, name)}
        if dataclasses.is_dataclass(thing):
            members |= {field.name for field in dataclasses.fields(thing)}
        elif issubclass(thing, Exception):
            members |= set(vars(thing([])))
        return {
            "members": sorted(
                name + "()" * inspect.isroutine(getattr(thing, name, None))
                for name in members
                if not name.startswith("_")
            )
        }
    found = {"positions": [], "keywords": [], "defaults": [], "required": []}
    for n, each in enumerate(inspect.signature(thing).parameters.values()):
        if each.kind is each.VAR_KEYWORD:
            found["keywords"].append("**")
            continue
        if each.kind is not each.KEYWORD_ONLY:
            found["positions"].append(f"{n} {each.name}")
        if each.kind is not each.POSITIONAL_ONLY:
            found["keywords"].append(each.name)
        if each.default is each.empty:
            found["required"].append(each.name)
        else:
            found["defaults"].append(f"{each.name}={each.default!r}")
    return found


def json_keys(release):
    game = release / "decks/card-game.yaml"
    checked = json.loads(output("check", release / "decks/warnings.yaml", "--json"))
    played = json.loads(output("simulate", game, "--skill=8", "--runs=5", "--seed=1", "--json"))
    (figures, *_) = trapprint.simulate(trapprint.load(game), 8, runs=5, seed=1)
    generated = yaml.safe_load(output("generate", "--difficulty=easy", "--type=pit", "--seed=7"))
    return {
        "check": list(checked[0]),
        "simulate": list(played[0]),
        "simulate margins": list(played[0]["margins"]),
        "trapprint.simulate": [key for key in played[0] if hasattr(figures, key)],
        "generate": list(generated),
        "generate trap": [key for trap in generated["traps"].values() for key in trap],
    }


@contextmanager
def _preview(deck):
    """Yields the port of a preview that the command line started."""
    command = [sys.executable, "-m", "trapprint", "preview", deck, "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield int(re.search(r"http://127\.0\.0\.1:(\d+)", process.stdout.readline())[1])
        finally:
            process.terminate()
            try:
                process.wait(10)
            except subprocess.TimeoutExpired:
                process.kill()


def routes():
    """Uses each route as the page does. Gives its media type, and a JSON answer's keys."""
    Path("live.yaml").write_text("cards: {Oats: A bag.}\n", encoding="utf-8")
    trap = {"name": "Hatch", "difficulty": "10", "conceal": "15", "types": [{"type": "pit"}]}
    found = {}

    def ask(route, body=None, **parts):
        method, path = route.format(**parts).split()
        with closing(http.client.HTTPConnection("127.0.0.1", port, PATIENCE)) as connection:
            sent = None if body is None else json.dumps(body)
            connection.request(method, path, sent, {"Content-Type": "application/json"})
            response = connection.getresponse()
            content, kind = response.read(), response.headers.get_content_type()
        assert response.status == 200, (route, content)
        answer = json.loads(content) if kind == "application/json" else {}
        found[route] = [kind, *answer]
        return answer

    with _preview("live.yaml") as port:
        ask("GET /")
        ask("GET /api/state")
        ask("GET /api/state?after={version}", version="none")
        ask("GET /api/sheets")
        ask("GET /api/trap/choices")
        ask("POST /api/trap/random", {"difficulty": "10", "type": "pit"})
        ask("POST /api/trap/check", trap)
        picture = ask("POST /api/trap/card", trap)["fronts"][0]
        ask("GET /pictures/{name}.png", name=_part(r"pictures/([^/\"]+)\.png", picture))
        pdf = ask("POST /api/trap/pdf", trap)
        ask("GET /pdfs/{id}.pdf", id=_part(r"pdfs/([^/\"]+)\.pdf", pdf))
        state = ask("GET /api/state")
        ask("POST /api/trap/add", {"trap": trap, "revision": state["target"]["revision"]})
        ask("POST /api/trap/new", {"trap": trap | {"name": "Flap"}, "name": "flap.yaml"})
        ask("POST /api/options", {"options": {"paper": "letter"}})
    return found


def _part(pattern, answer):
    return re.search(pattern, json.dumps(answer))[1]


def _save(path, observe, *arguments):
    """Writes JSON with a line for each entry, unless the file is there."""
    if path.exists():
        return
    lines = []
    for key, value in observe(*arguments).items():
        text = json.dumps(value, ensure_ascii=False)
        if isinstance(value, list) and value and key in ("entries", *THEMES):
            items = ",\n  ".join(json.dumps(item, ensure_ascii=False) for item in value)
            text = f"[\n  {items}\n ]"
        lines.append(f" {json.dumps(key)}: {text}")
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(("{\n" + ",\n".join(lines) + "\n}\n").encode())


def record(release):
    for deck in sorted(release.glob("decks/*")):
        if deck.suffix != ".json" and deck.name != "parts":
            _save(deck.with_name(f"{deck.name}.json"), reading, deck)
    designs = sorted(release.glob("design/*.yaml"))
    for deck in designs:
        if "template:" in deck.read_text(encoding="utf-8"):
            _save(deck.with_name(f"{deck.name}.json"), texts, deck)
    for theme in THEMES:
        if not (records := release / "records" / theme).exists():
            printed = sorted(release.glob("printed/*.yaml"))
            output("build", *printed, *designs, "--theme", theme, "-o", theme)
            for deck in release.glob("printed/card-game.yaml"):
                for command in ("kit", "sheet"):
                    output(command, deck, "--only=Grain Chute", "--theme", theme, "-o", theme)
            shutil.copytree(theme, records, ignore=shutil.ignore_patterns("*.pdf"))
    for deck in release.glob("exported/*.yaml"):
        if not (out := deck.with_name("out")).exists():
            output("export", "png", deck, "--dpi", "40", "-o", out)
    _save(release / "interface/commands.json", commands)
    _save(release / "interface/python.json", python_names)
    _save(release / "interface/json-keys.json", json_keys, release)
    _save(release / "interface/routes.json", routes)


if __name__ == "__main__":
    folder = Path(sys.argv[1]).resolve()
    with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        os.environ |= {"TRAPPRINT_CACHE": str(Path(scratch, ".cache")), "TRAPPRINT_JOBS": "1"}
        record(folder)
