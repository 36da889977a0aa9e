"""What the form asks of the studio. Each raises DeckError if it can't be done."""

import os
from random import Random

from trapprint.deck import Deck
from trapprint.export.names import slug
from trapprint.generating import Order
from trapprint.preview.form.entries import TrapForm
from trapprint.preview.form.saving import add_trap, write_new
from trapprint.preview.form.trial import FILE, Trial, try_out
from trapprint.preview.printouts import print_out
from trapprint.preview.proofs import sides_of
from trapprint.preview.studio import Studio
from trapprint.problems import NOWHERE, DeckError, Invalid, errors
from trapprint.systems.card_game.generate import invent_trap
from trapprint.typeset.fingerprint import Fingerprints


def check(studio: Studio, form: TrapForm) -> dict[str, object]:
    trial = try_out(form, studio.deck)
    return {
        "yaml": trial.yaml,
        "problems": [trial.problem_json(problem) for problem in trial.problems],
        "facts": trial.facts(),
        "odds": trial.odds(),
    }


def card(studio: Studio, form: TrapForm) -> dict[str, object]:
    """It has no fronts if the form can't be read."""
    trial, fronts, problems = try_out(form, studio.deck), [], []
    for piece in trial.pieces:
        key, front = sides_of(piece, Fingerprints(studio.options))[0]
        if not studio.proofs.get(key):
            # Half-typed traps are not worth a place on disk.
            studio.proofs.make({key: front}, studio.options, cache=False)
        proof = studio.proofs.get(key)
        assert proof
        for picture in proof.pictures:
            studio.album.draw(picture.name)
            fronts.append(picture.as_json())
        problems += [*proof.problems_at(piece.origin), *proof.of_design]
    studio.gallery.tidy()
    return {"fronts": fronts, "problems": [trial.problem_json(problem) for problem in problems]}


def pdf(studio: Studio, form: TrapForm) -> dict[str, object]:
    pieces = _legal(studio, form).pieces
    name = slug(form.title) or "trap"
    deck = Deck(name, form.title, studio.folder, FILE, pieces=pieces, options=studio.options)
    studio.loose_printouts, _ = print_out(deck, studio.album, studio.worker.checkpoint)
    return studio.loose_printouts[0].as_json()


def random(studio: Studio, difficulty: str, kind: str | None) -> dict[str, object]:
    order = Order.of(difficulty, kind, None, 1)
    taken = {entry.name for entry in studio.deck.entries} if studio.deck else set()
    try:
        trap = invent_trap(Random(order.seed), order.difficulty, order.kind, taken)
    except Invalid as fault:
        raise DeckError([NOWHERE.error(fault.code, fault.message, fault.hint)]) from None
    return TrapForm.of(trap).model_dump()


def add(studio: Studio, form: TrapForm, revision: str) -> dict[str, object]:
    trap = _legal(studio, form).trap
    if studio.target is None or trap is None:
        message, hint = "no deck is open", "save the trap as a new file"
        raise DeckError([NOWHERE.error("cannot-add", message, hint)])
    try:
        add_trap(studio.target.typed, revision, form, trap, studio.allow_folders)
    finally:
        studio.reload()
    return {"file": studio.target.typed, "in_deck": True}


def new_file(studio: Studio, form: TrapForm, name: str) -> dict[str, object]:
    """With no deck open, the new file becomes the open deck."""
    path = write_new(studio.folder, name, _legal(studio, form).yaml)
    if studio.deck is None:
        studio.open(os.path.relpath(path))
    else:
        studio.reload()
    in_deck = studio.deck is not None and studio.deck.path in (path.resolve(), path.parent)
    return {"file": str(path), "in_deck": in_deck}


def _legal(studio: Studio, form: TrapForm) -> Trial:
    trial = try_out(form, studio.deck)
    if found := errors(trial.problems):
        hints = (str(trial.problem_json(problem)["hint"]) for problem in found)
        raise DeckError(
            NOWHERE.error(problem.code, problem.message, hint)
            for problem, hint in zip(found, hints, strict=True)
        )
    return trial
