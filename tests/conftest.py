import contextlib
import gc
import logging
import textwrap

import pytest
import warm_engines
from click.testing import CliRunner
from hypothesis import HealthCheck, settings
from pdfs import Pdf

import trapprint
from trapprint.cli import main

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=100,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_configure(config):
    config.addinivalue_line("markers", "weasyprint_logs: the test gives WeasyPrint bad input")
    config.addinivalue_line("markers", "cold: its builds share nothing with other tests")


def pytest_collection_finish():
    """Or the collector would spend much of its time walking the modules and the tests."""
    gc.freeze()
    gc.set_threshold(300_000, 10, 10)


@pytest.fixture(autouse=True)
def _quiet_weasyprint(request, caplog):
    """WeasyPrint only logs its failures, so any line in its log fails a test."""
    yield
    logged = [
        record.getMessage()
        for record in caplog.get_records("call")
        if record.name == "weasyprint" and record.levelno >= logging.WARNING
    ]
    assert not logged or request.node.get_closest_marker("weasyprint_logs"), logged


@pytest.fixture(autouse=True, scope="session")
def _own_cache(tmp_path_factory, worker_id):
    """The tests already use every core, and in one process WeasyPrint's log can be watched."""
    own = tmp_path_factory.getbasetemp()
    whole_run = own if worker_id == "master" else own.parent  # so a bundled deck is set only once
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TRAPPRINT_CACHE", str(whole_run / "cache"))
        patch.setattr("trapprint.render.cache.LONGEST_WAIT", 20)
        patch.setenv("TRAPPRINT_JOBS", "1")
        patch.delenv("PYTHONDONTWRITEBYTECODE", False)  # or each subprocess compiles the source
        yield
    warm_engines.close()


@pytest.fixture(autouse=True)
def _warm_engines(request, tmp_path):
    with pytest.MonkeyPatch.context() as patch:
        if not (is_cold := request.node.get_closest_marker("cold")):
            warm_engines.share(patch)
        if is_cold or "monkeypatch" in request.fixturenames:
            warm_engines.keep_faces_apart(patch, str(tmp_path))
        yield


@pytest.fixture(autouse=True)
def _in_scratch_folder(tmp_path):
    with contextlib.chdir(tmp_path):
        yield


@pytest.fixture
def write(tmp_path):
    """Writes a file in the test's folder, and returns its name."""

    def write(content, name="deck.yaml"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(
            content if isinstance(content, bytes) else textwrap.dedent(content).encode()
        )
        return name

    return write


@pytest.fixture
def load(write):
    """Loads YAML text as a deck."""
    return lambda text: trapprint.load(write(text))


@pytest.fixture
def build(load):
    """Builds YAML text, and returns its first PDF, with the build's `problems`."""

    def build(text, **options):
        result = trapprint.build(load(text), "out", **options)
        pdf = Pdf(result.files[0])
        pdf.problems = result.problems
        return pdf

    return build


@pytest.fixture
def run():
    """Runs the command line. A traceback fails the test."""
    return lambda *arguments: CliRunner().invoke(main, arguments, catch_exceptions=False)
