import os
import pickle
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest
from pdfs import Pdf
from PIL import Image

import trapprint
from trapprint.cli.head_start import will_typeset
from trapprint.files import bundled
from trapprint.render import cache, workers
from trapprint.render.pool import pool

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4" fill="red"/></svg>'
FILES = {
    "deck.yaml": "template: own.html\nstylesheet: own.css\nicons: {dot: dot.svg}\n"
    "cards: {A: {text: 'One :dot:', image: art.png, color: teal}, B: Two}",
    "own.html": '<h1 class="inked">{{ card.name }}</h1>{{ card.text }}{% include "part.html" %}'
    '{% if card.image %}<img width="50" src="{{ card.image }}">{% endif %}<img width="40" src="logo.svg">',
    "part.html": "<p>Part</p>",
    "own.css": "@import 'more.css'; @font-face {font-family: Own; src: url(own.ttf)} h1 {font: 20pt Own}",
    "more.css": "p {color: blue}",
    "dot.svg": SVG,
    "logo.svg": SVG,
}
MANY = "cards:\n" + "".join(
    f"  Card{number}: Text.\n" for number in range(24)
)  # two batches, and worth a worker


@pytest.fixture(autouse=True)
def _empty_cache(monkeypatch, tmp_path):
    monkeypatch.setenv("TRAPPRINT_CACHE", str(tmp_path / "cache"))


@pytest.fixture
def typeset_count():
    def typeset_count(**options):
        totals = [0]
        trapprint.build(
            trapprint.load("deck.yaml"), progress=lambda _, total: totals.append(total), **options
        )
        return totals[-1]

    return typeset_count


def pictures():
    return [page.picture(50).tobytes() for page in Pdf("out/deck.pdf").pages]


def edit(name, old, new):
    return lambda: Path(name).write_text(Path(name).read_text().replace(old, new))


def font(name):
    return lambda: Path("own.ttf").write_bytes((bundled.FONTS / name).read_bytes())


EDITS = {
    "text": edit("deck.yaml", "One", "Uno"),
    "colour": edit("deck.yaml", "teal", "red"),
    "theme": edit("deck.yaml", "cards:", "theme: low-ink\ncards:"),
    "size": edit("deck.yaml", "cards:", "card: bridge\ncards:"),
    "template": edit("own.html", "h1", "h2"),
    "included template": edit("part.html", "Part", "Piece"),
    "stylesheet": edit("own.css", "20pt", "25pt"),
    "imported stylesheet": edit("more.css", "blue", "lime"),
    "icon": edit("dot.svg", "red", "blue"),
    "template's picture": edit("logo.svg", "red", "blue"),
    "art": lambda: Image.new("RGB", (200, 200), "blue").save("art.png"),
    "font": font("AlegreyaSC-Bold.ttf"),
}


@pytest.mark.parametrize("change", EDITS)
def test_a_cached_build_looks_like_a_cold_one_after_an_edit(write, typeset_count, change):
    for name, content in FILES.items():
        write(content, name)
    Image.new("RGB", (200, 200), "red").save("art.png")
    font("FiraSansCondensed-Italic.ttf")()
    with pool():  # as in the preview, which keeps its stylesheets and fonts loaded
        typeset_count()
        before = pictures()
        EDITS[change]()
        assert typeset_count() > 0
    cached = pictures()
    typeset_count(cache=False)
    assert cached == pictures() != before


def test_an_edit_to_a_template_that_had_settled_is_seen(write, build, monkeypatch):
    monkeypatch.setattr("trapprint.files.digests.time.time", lambda: 2e10)
    for word in ("One", "Two"):
        os.utime(write(word, "own.html"), (0, 0))  # the same size and date
        assert build("template: own.html\nbacks: none\ncards: [A]").cards[0].text == word


def test_only_what_changed_is_typeset_and_notes_keep_their_lines(write, typeset_count, monkeypatch):
    deck = "cards:\n  A: One\n  The Grinding Staircase of Doom: Two"
    write(deck)
    assert typeset_count() == 3
    cold = Path("out/deck.pdf").read_bytes()
    assert typeset_count() == 0 and Path("out/deck.pdf").read_bytes() == cold
    write("\n\n" + deck.replace("One", "Uno"))
    assert typeset_count() == 1
    assert [problem.line for problem in trapprint.build(trapprint.load("deck.yaml")).problems] == [
        5
    ]
    monkeypatch.setattr("trapprint.render.batching.toolchain", lambda: "another WeasyPrint")
    assert typeset_count() == 3


def test_a_face_that_two_decks_of_one_build_have_is_set_once_and_noted_in_each(write):
    cards = "cards: {The Grinding Staircase of Doom: Two}"
    decks = [trapprint.load(write(cards, name)) for name in ("a/one.yaml", "b/two.yaml")]
    totals = []
    result = trapprint.build(decks, cache=False, progress=lambda _, total: totals.append(total))
    assert totals[-1] == 2  # a front and a back
    assert [Path(problem.file).name for problem in result.problems] == ["one.yaml", "two.yaml"]
    assert all("Two" in Pdf(file).text for file in result.files) and len(result.files) == 2


def test_an_unchanged_rebuild_never_imports_weasyprint(write, typeset_count):
    write("cards: [A]")
    typeset_count()
    code = "import sys, trapprint as t; t.build(t.load('deck.yaml')); sys.exit('weasyprint' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_a_worker_starts_early_only_if_there_will_be_work(write, run):
    build = ["build", write("cards: [A]"), "-o", "prints"]
    assert will_typeset(build) and not will_typeset([*build, "--help"])
    assert not will_typeset(["check", "deck.yaml"]) and not will_typeset([])
    run(*build)
    assert not will_typeset(build) and will_typeset([*build, "--no-cache"])
    later = time.time() + 5
    os.utime(write("", "log.txt"), (later, later))
    assert not will_typeset(build)
    os.utime(write("cards: [B]", "more/included.yaml"), (later, later))
    assert will_typeset(build)


@pytest.mark.weasyprint_logs
def test_a_mended_card_leaves_no_problem_behind_in_the_preview(write, load):
    write('<p style="{{ card.subtitle }}">{{ card.text }}</p>', "own.html")
    deck = "template: own.html\nbacks: none\ncards: {{{}: {{subtitle: '{}'}}}}"
    with pool():
        found = [
            [each.code for each in trapprint.build(load(deck.format(*card))).problems]
            for card in (("A", "color: 3"), ("B", "color: 3"), ("B", "color: red"))
        ]
    assert found == [["bad-css"], ["bad-css"], []]


def test_a_trap_that_was_just_set_is_set_again_at_another_size(load):
    deck = load("traps: {A: {type: pit, difficulty: 5, conceal: 20}}")
    with pool():
        for width in (63, 63.1):
            (file,) = trapprint.build(deck, card=f"{width}x88mm", cache=False).files
            assert Pdf(file).cards[0].trim.width == pytest.approx(width, abs=0.01)


@pytest.mark.weasyprint_logs
def test_a_variable_that_spoils_a_bundled_rule_is_reported_by_every_build(write, load):
    deck = load(f"stylesheet: {write(':root {--ink: 3mm}', 'own.css')}\nbacks: none\ncards: [A]")
    for _ in range(2):
        assert [each.code for each in trapprint.build(deck).problems] == ["bad-css"]


@pytest.mark.parametrize("damage", ["overwritten", "cut short", "a changed batch", "no folder"])
def test_a_damaged_cache_only_costs_time(write, typeset_count, damage):
    write("cards: [A]")
    typeset_count()
    cold, file = Path("out/deck.pdf").read_bytes(), cache.cache_file()
    if damage == "a changed batch":
        with closing(sqlite3.connect(file)) as database, database:
            database.execute("UPDATE batches SET pdf = x'00'")
    elif damage == "no folder":
        file.unlink(), file.parent.rmdir(), file.parent.touch()
    else:
        file.write_bytes(b"junk" * 999 if damage == "overwritten" else file.read_bytes()[:5000])
    assert typeset_count() == 2 and Path("out/deck.pdf").read_bytes() == cold
    assert typeset_count() == (2 if damage == "no folder" else 0)


@pytest.mark.parametrize("lock", ["EXCLUSIVE", "IMMEDIATE"])
def test_a_locked_cache_is_waited_for_once_with_a_note(write, typeset_count, monkeypatch, lock):
    write("cards: [A]"), typeset_count()
    deck = trapprint.load(write(MANY + "tables: {T: {roll: d2, 1-2: Rain.}}"))
    connect, failed, waits = sqlite3.connect, cache._after_failure, []

    def timed(path, timeout=0):
        waits.append(timeout and "may wait")
        return connect(path, timeout=timeout / 100)

    def noted(*arguments):
        waits[-1] = waits[-1] and "waited"
        failed(*arguments)

    with closing(connect(cache.cache_file())) as other, monkeypatch.context() as patch:
        other.execute(f"BEGIN {lock}")
        patch.setattr(sqlite3, "connect", timed), patch.setattr(cache, "_after_failure", noted)
        problems = trapprint.build(deck).problems
    assert [(each.severity, each.code) for each in problems] == [("note", "cache-locked")]
    assert waits.count("waited") == 1 and len(Pdf("out/deck.pdf").cards) == 48
    assert trapprint.build(deck).problems == [] and typeset_count() == 0
    assert cache.cache_file() not in cache._waited_for


def test_the_cache_is_bounded_and_drops_the_oldest(write, typeset_count, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 15_000)
    for name in "ABCDEFGH":
        write(f"backs: none\ncards: [{name}]")
        typeset_count()
    assert typeset_count() == 0
    write("backs: none\ncards: [A]")
    assert typeset_count() == 1 and cache.cache_file().stat().st_size < 60_000


def start_build(out, jobs, *more, **how):
    command = [sys.executable, "-m", "trapprint", "build", "deck.yaml", "-o", out, *more]
    return subprocess.Popen(command, env=os.environ | {"TRAPPRINT_JOBS": jobs}, **how)


def test_two_builds_at_once_on_one_core_or_several_write_the_same_bytes(write):
    write(MANY)
    builds = [start_build("one", "1"), start_build("two", "2")]
    assert [build.wait() for build in builds] == [0, 0]
    assert Path("one/deck.pdf").read_bytes() == Path("two/deck.pdf").read_bytes()


def test_a_worker_that_dies_before_a_small_job_costs_only_time(write):
    write("cards: [A]")
    code = (
        "import trapprint.render.workers as w; w._START = 'raise SystemExit';"
        "from trapprint.cli import run; run()"
    )
    command = [sys.executable, "-c", code, "build", "deck.yaml"]
    subprocess.run(command, env=os.environ | {"TRAPPRINT_JOBS": "2"}, check=True, timeout=120)
    assert len(Pdf("out/deck.pdf").cards) == 2


def test_a_worker_that_dies_costs_only_time(write, typeset_count, monkeypatch):
    monkeypatch.setenv("TRAPPRINT_JOBS", "2")
    monkeypatch.setattr("trapprint.render.workers._START", "raise SystemExit")
    write(MANY)
    assert typeset_count() == 25 and len(Pdf("out/deck.pdf").cards) == 48


@pytest.mark.skipif(os.name != "posix", reason="needs job control")
def test_a_worker_that_is_paused_while_it_writes_loses_nothing(monkeypatch):
    monkeypatch.setenv("PYTHONUNBUFFERED", "1")
    answer_with_zeros = "import trapprint.render.typesetter as t; t.Typesetter = lambda: bytes;"
    monkeypatch.setattr(
        workers, "_START", workers._START.replace("from", answer_with_zeros + "from")
    )
    with closing(workers.Worker()) as worker:
        process = worker._process
        process.stdin.write(pickle.dumps(1_000_000)), process.stdin.close()
        start = process.stdout.read(1000)
        process.send_signal(signal.SIGSTOP), os.waitpid(process.pid, os.WUNTRACED)
        process.send_signal(signal.SIGCONT)
        assert pickle.loads(start + process.stdout.read()) == bytes(1_000_000)


def run_script(write, code):
    """Runs a script on two cores from the deck's folder, which is not the script's own."""
    write(MANY)
    script = write("import trapprint\n" + code, "scripts/script.py")
    env = os.environ | {"TRAPPRINT_JOBS": "2"}
    return subprocess.run(
        [sys.executable, script], env=env, capture_output=True, text=True, check=True, timeout=120
    )


def test_a_script_needs_no_main_guard_and_the_current_folder_supplies_no_code(write):
    for module in ("signal", "pickle", "trapprint", "weasyprint"):
        write("open('ran', 'w')", f"{module}.py")
    result = run_script(write, "print('once'); trapprint.build(trapprint.load('deck.yaml'))")
    assert result.stdout == "once\n" and not Path("ran").exists()


def test_a_build_may_outlive_the_main_thread(write):
    run_script(
        write,
        "import threading\n"
        "def build():\n"
        "    threading.main_thread().join()\n"
        "    trapprint.build(trapprint.load('deck.yaml'))\n"
        "threading.Thread(target=build).start()",
    )
    assert len(Pdf("out/deck.pdf").cards) == 48


def test_a_build_that_is_abandoned_leaves_the_pool_fit_for_the_next(write, monkeypatch):
    def give_up(done, total):
        if done:
            raise KeyboardInterrupt

    deck = trapprint.load(write(MANY))
    alone = trapprint.build(deck, cache=False).outputs[0].content
    monkeypatch.setenv("TRAPPRINT_JOBS", "2")
    with pool():
        with pytest.raises(KeyboardInterrupt):
            trapprint.build(deck, cache=False, theme="low-ink", progress=give_up)
        assert trapprint.build(deck, cache=False).outputs[0].content == alone


@pytest.mark.skipif(os.name != "posix", reason="needs process groups")
def test_ctrl_c_leaves_no_process_and_no_file(write, monkeypatch):
    scratch = Path("scratch").resolve()
    scratch.mkdir()
    monkeypatch.setenv("TMPDIR", str(scratch))
    write("include: complete")
    with start_build(
        "out", "2", "--no-cache", start_new_session=True, stderr=subprocess.PIPE
    ) as build:
        while build.poll() is None and len(list(scratch.glob("**/in-use"))) < 3:
            time.sleep(0.05)
        os.killpg(build.pid, signal.SIGINT)
        said = build.stderr.read().decode()
    # Python ends by the signal itself if it fell inside an `eval`, even though it was handled.
    assert build.returncode in (1, -signal.SIGINT) and said.strip() == "Aborted!"
    assert not Path("out").exists() and not list(scratch.iterdir())
    with pytest.raises(ProcessLookupError):
        os.killpg(build.pid, 0)
