"""Lets one test's build use the fonts, styles and templates that an earlier one loaded.

Loading them is two thirds of a small build. The preview keeps its engines in the same way, but only
for one folder, and each test has a folder of its own. A test marked `cold` borrows nothing.
"""

import os
from dataclasses import replace
from functools import partial

from trapprint.files.bundled import DECKS
from trapprint.render import typesetter
from trapprint.render.fingerprint import Fingerprints
from trapprint.render.sandbox import OWN, Sandbox

MOST_IDLE = 8
_idle, _compiled = {}, {}
_usual_engine_class, _usual_compile = typesetter.engine_class, Sandbox.compile
_usual_key = Fingerprints.of_face


def share(monkeypatch):
    monkeypatch.setattr(typesetter, "engine_class", lambda: _borrow)
    monkeypatch.setattr(Sandbox, "compile", _compile)


def keep_faces_apart(monkeypatch, folder):
    """The cache is the whole run's, but a patch might change a face, or count those that are set."""

    def of_face(self, piece):
        is_apart = piece.design.folders == (DECKS,) or folder in os.environ["TRAPPRINT_CACHE"]
        return _usual_key(self, piece) + ("" if is_apart else folder)

    monkeypatch.setattr(Fingerprints, "of_face", of_face)


def close():
    while _idle:
        _close(_idle.popitem()[1])


def _borrow(design, geometry):
    key = replace(design, folders=()), geometry.theme
    if engine := _idle.pop(key, None):
        engine.design, engine.fetcher.folders = design, design.folders
        return engine
    engine = _usual_engine_class()(design, geometry)
    engine.close = partial(_give_back, key, engine)
    return engine


def _give_back(key, engine):
    """Only an engine that has met nothing but the bundled design is kept."""
    design, fetcher = engine.design, engine.fetcher
    is_own = design.template or design.trap_template or engine.geometry.theme.own
    if is_own or engine.problems or fetcher.files or fetcher.pictures or key in _idle:
        _close(engine)
        return
    engine._document, engine._recent, _idle[key] = None, {}, engine
    if len(_idle) > MOST_IDLE:
        _close(_idle.pop(next(iter(_idle))))


def _close(engine):
    type(engine).close(engine)


def _compile(sandbox, source, name=None, *more):
    compile = partial(_usual_compile, sandbox, source, name, *more)
    if name is None or name.startswith(OWN):
        return compile()
    if (key := (source, name, *more)) not in _compiled:
        _compiled[key] = compile()
    return _compiled[key]
