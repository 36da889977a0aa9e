"""Lets one test's build use the stylesheets, fonts and templates that an earlier one loaded.

Loading them is two thirds of a small build. The preview keeps its engines in the same way, but only
for one folder, and each test has a folder of its own. A test marked `cold` shares nothing.
"""

from dataclasses import replace
from functools import partial

from trapprint.render import typesetter
from trapprint.render.sandbox import OWN, Sandbox

MOST_IDLE = 16
_idle, _sheets, _compiled, _finished = {}, {}, {}, {}
_usual_engine_class, _usual_compile = typesetter.engine_class, Sandbox.compile
_usual_typeset = typesetter.Typesetter.__call__


def share(monkeypatch):
    monkeypatch.setattr(typesetter, "engine_class", lambda: _borrow)
    monkeypatch.setattr(Sandbox, "compile", _compile)


def share_results(monkeypatch, tests_folder):
    """A batch that names no file of a test's own gives the same bytes in every test."""

    def typeset(self, batch):
        pieces = [replace(each, design=replace(each.design, folders=())) for each in batch.pieces]
        if (key := repr((batch.geometry, pieces))) in _finished:
            return _finished[key]
        finished = _usual_typeset(self, batch)
        is_own = tests_folder.name in key or batch.geometry.theme.own or finished.files_read
        if not (is_own or finished.problems):
            _finished[key] = finished
        return finished

    monkeypatch.setattr(typesetter.Typesetter, "__call__", typeset)


def close():
    while _idle:
        _close(_idle.popitem()[1])


def _borrow(design, geometry, folders):
    key = replace(design, folders=()), geometry, folders
    if engine := _idle.pop(key, None):
        engine.design, engine.fetcher.folders = design, design.folders
        return engine
    engine = _usual_engine_class()(design, geometry, folders)
    engine.close, engine._parse = partial(_give_back, key, engine), partial(_parse, engine)
    return engine


def _give_back(key, engine):
    """Only an engine that has met nothing but the bundled design is kept."""
    design, fetcher = engine.design, engine.fetcher
    is_own = design.template or design.trap_template or engine.geometry.theme.own
    if engine.problems:  # a parsed rule logs its fault only once
        _sheets.clear()
    if is_own or engine.problems or fetcher.files or fetcher.pictures or key in _idle:
        _close(engine)
        return
    engine._document, engine._recent, _idle[key] = None, {}, engine
    if len(_idle) > MOST_IDLE:
        _close(_idle.pop(next(iter(_idle))))


def _close(engine):
    type(engine).close(engine)


def _parse(engine, css, url, own_file):
    parse = partial(type(engine)._parse, engine, css, url, own_file)
    if own_file or "@font-face" in css:  # a font is loaded into the engine that reads its rule
        return parse()
    if (css, url) not in _sheets:
        _sheets[css, url] = parse()
    return _sheets[css, url]


def _compile(sandbox, source, name=None, *more):
    compile = partial(_usual_compile, sandbox, source, name, *more)
    if name is None or name.startswith(OWN):
        return compile()
    if (key := (source, name, *more)) not in _compiled:
        _compiled[key] = compile()
    return _compiled[key]
