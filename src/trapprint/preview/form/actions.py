"""What the form asks of the open_deck. Each raises DeckError if it can't be done."""

import os
from random import Random

from trapprint.api.generating import House, Request
from trapprint.export.names import slug
from trapprint.model.problems import NOWHERE, DeckError, Invalid, errors
from trapprint.preview.form.entries import TrapForm
from trapprint.preview.form.saving import add_trap, write_new
from trapprint.preview.form.trial import FILE, Trial, rules_of, try_out
from trapprint.preview.open_deck import OpenDeck
from trapprint.preview.printouts import print_out
from trapprint.preview.proofs import sides_of
from trapprint.render.fingerprint import Fingerprints
from trapprint.systems.card_game.generator.inventing import invent_trap
from trapprint.validation.deck import Deck


def check(open_deck: OpenDeck, form: TrapForm) -> dict[str, object]:
    trial = try_out(form, open_deck.deck)
    return {
        "yaml": trial.yaml,
        "problems": [trial.problem_json(problem) for problem in trial.problems],
        "facts": trial.facts(),
        "odds": trial.odds(),
    }


def card(open_deck: OpenDeck, form: TrapForm) -> dict[str, object]:
    """Pictures of the form's card, and its problems. It has none if the form can't be read."""
    trial, problems = try_out(form, open_deck.deck), []
    sides: dict[str, list[object]] = {"fronts": [], "stories": []}
    for piece in trial.pieces:
        key, front = sides_of(piece, Fingerprints(open_deck.options))[0]
        if not open_deck.proofs.get(key):
            # Half-typed traps are not worth a place on disk.
            open_deck.proofs.make({key: front}, open_deck.options, cache=False)
        proof = open_deck.proofs.get(key)
        assert proof
        for side, pictures in (("fronts", proof.pictures), ("stories", proof.stories)):
            for picture in pictures:
                open_deck.album.draw(picture.name)
                sides[side].append(picture.as_json())
        problems += [*proof.problems_at(piece.origin), *proof.of_design]
    open_deck.gallery.tidy()
    return {**sides, "problems": [trial.problem_json(problem) for problem in problems]}


def pdf(open_deck: OpenDeck, form: TrapForm) -> dict[str, object]:
    pieces = _legal(open_deck, form).pieces
    name = slug(form.title) or "trap"
    deck = Deck(name, form.title, open_deck.folder, FILE, pieces=pieces, options=open_deck.options)
    open_deck.loose_printouts, _ = print_out(deck, open_deck.album, open_deck.thread.checkpoint)
    return open_deck.loose_printouts[0].as_json()


def random(open_deck: OpenDeck, difficulty: str, kind: str | None) -> dict[str, object]:
    request = Request.of(difficulty, kind, None, 1, House(rules_of(open_deck.deck)))
    taken = {entry.name for entry in open_deck.deck.entries} if open_deck.deck else set()
    try:
        trap = invent_trap(
            Random(request.seed), request.rules, request.difficulty, request.kind, taken
        )
    except Invalid as fault:
        raise DeckError([NOWHERE.error(fault.code, fault.message, fault.hint)]) from None
    return TrapForm.of(trap).model_dump()


def add(open_deck: OpenDeck, form: TrapForm, revision: str) -> dict[str, object]:
    trap = _legal(open_deck, form).trap
    if open_deck.target is None or trap is None:
        message, hint = "no deck is open", "save the trap as a new file"
        raise DeckError([NOWHERE.error("cannot-add", message, hint)])
    try:
        add_trap(open_deck.target.typed, revision, form, trap, open_deck.allow_folders)
    finally:
        open_deck.reload()
    return {"file": open_deck.target.typed, "in_deck": True}


def new_file(open_deck: OpenDeck, form: TrapForm, name: str) -> dict[str, object]:
    """Save the form's trap as a new deck file, and open that if no deck is open."""
    path = write_new(open_deck.folder, name, _legal(open_deck, form).yaml)
    if open_deck.deck is None:
        open_deck.open(os.path.relpath(path))
    else:
        open_deck.reload()
    in_deck = open_deck.deck is not None and open_deck.deck.path in (path.resolve(), path.parent)
    return {"file": str(path), "in_deck": in_deck}


def _legal(open_deck: OpenDeck, form: TrapForm) -> Trial:
    trial = try_out(form, open_deck.deck)
    if found := errors(trial.problems):
        hints = (str(trial.problem_json(problem)["hint"]) for problem in found)
        raise DeckError(
            NOWHERE.error(problem.code, problem.message, hint)
            for problem, hint in zip(found, hints, strict=True)
        )
    return trial
