"""What each route does. Each raises DeckError if it can't be done."""

from trapprint.export.names import slug
from trapprint.files import bundled
from trapprint.model.problems import NOWHERE, DeckError, errors
from trapprint.preview.card_game import game_words, rules_of
from trapprint.preview.desk import Desk, Requests
from trapprint.preview.editing import odds
from trapprint.preview.editing.drafts import Draft
from trapprint.preview.editing.editor import tried
from trapprint.preview.editing.kinds import invented
from trapprint.preview.editing.values import values_of
from trapprint.preview.form.entries import TrapForm
from trapprint.preview.form.trial import FILE, Trial, try_out
from trapprint.preview.open_deck import OpenDeck
from trapprint.preview.reporting import refusal
from trapprint.preview.shelf import named_file
from trapprint.systems.card_game.trap import Trap
from trapprint.validation.deck import Deck

REQUESTS = Requests()


@REQUESTS.on("GET /api/trap/choices", is_light=True)
def choices(desk: Desk) -> object:
    icons = {name: it.glyph for name, it in sorted(bundled.icons_in(bundled.ICON_FONT).items())}
    return game_words(rules_of(desk.open_deck.deck)) | {"icons": icons}


@REQUESTS.on("POST /api/trap/check", is_light=True, body=TrapForm)
def check(desk: Desk, form: TrapForm) -> object:
    trial = try_out(form, desk.open_deck.deck)
    return {
        "yaml": trial.yaml,
        "problems": [trial.problem_json(problem) for problem in trial.problems],
        "facts": odds.facts(trial.trap),
        "odds": odds.tables(trial.trap),
    }


@REQUESTS.on("POST /api/trap/card", body=TrapForm)
def card(desk: Desk, form: TrapForm) -> object:
    """Pictures of the form's card, and its problems. It has none if the form can't be read."""
    trial = try_out(form, desk.open_deck.deck)
    cards, problems = desk.open_deck.proof(trial.pieces, desk.open_deck.options)
    sides = {side: cards[0][side] if cards else [] for side in ("fronts", "stories")}
    return {**sides, "problems": [trial.problem_json(problem) for problem in problems]}


@REQUESTS.on("POST /api/trap/pdf", body=TrapForm)
def pdf(desk: Desk, form: TrapForm) -> object:
    open_deck, name = desk.open_deck, slug(form.title) or "trap"
    pieces = _legal(open_deck, form).pieces
    deck = Deck(name, form.title, open_deck.home, FILE, pieces=pieces, options=open_deck.options)
    return desk.press.print_alone(deck).as_json()


@REQUESTS.on("POST /api/trap/random", is_light=True)
def invent(desk: Desk, difficulty: str, type: str | None = None) -> object:
    return TrapForm.of(invented(desk.open_deck.deck, difficulty, type)).model_dump()


@REQUESTS.on("POST /api/trap/add")
def add(desk: Desk, trap: TrapForm, revision: str) -> object:
    open_deck = desk.open_deck
    values = values_of(Trap, _legal(open_deck, trap).entry)
    if not open_deck.is_editable:
        why = "no deck is open that a trap can be added to"
        raise refusal(why, "save the trap as a new file", "cannot-add")
    file = open_deck.current().file
    if revision != open_deck.revision:
        why = "the file has changed since this page last read it, so nothing was added"
        hint = "look at the deck as it is now, then add the trap again"
        raise refusal(why, hint, "file-changed")
    draft = Draft(deck=open_deck.id, kind=f"{Trap.system}/traps", values=values)
    if not (answer := tried(open_deck, draft, save=True))["saved"]:
        worst = next(each for each in answer["problems"] if each["severity"] == "error")
        raise refusal(worst["message"], worst["hint"], "cannot-add")
    return {"file": file, "in_deck": True}


@REQUESTS.on("POST /api/trap/new")
def new_file(desk: Desk, trap: TrapForm, name: str) -> object:
    """Saves the form's trap as a new deck file, and opens that if no deck is open."""
    open_deck = desk.open_deck
    text, name = _legal(open_deck, trap).yaml, name.strip()
    name += "" if name.lower().endswith((".yaml", ".yml")) else ".yaml"
    path = named_file(open_deck.home, name)
    open_deck.create(path, text, opens=open_deck.deck is None)
    in_deck = open_deck.deck is not None and open_deck.deck.path in (path, path.parent)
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
