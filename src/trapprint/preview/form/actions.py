"""What each route does. Each raises DeckError if it can't be done."""

from trapprint.export.names import slug
from trapprint.model.problems import NOWHERE, DeckError, errors
from trapprint.preview.desk import Ask, Desk
from trapprint.preview.editing import odds
from trapprint.preview.editing.deck_text import refusal
from trapprint.preview.editing.drafts import Draft
from trapprint.preview.editing.editor import tried
from trapprint.preview.editing.kinds import invented
from trapprint.preview.editing.values import values_of
from trapprint.preview.form.choices import choices
from trapprint.preview.form.entries import TrapForm
from trapprint.preview.form.trial import FILE, Trial, rules_of, try_out
from trapprint.preview.open_deck import OpenDeck
from trapprint.preview.shelf import named_file
from trapprint.systems.card_game.trap import Trap
from trapprint.validation.deck import Deck


class Choices(Ask):
    is_light = True

    def answer(self, desk: Desk) -> object:
        return choices(rules_of(desk.open_deck.deck))


class Check(Ask, TrapForm):
    is_light = True

    def answer(self, desk: Desk) -> object:
        trial = try_out(self, desk.open_deck.deck)
        return {
            "yaml": trial.yaml,
            "problems": [trial.problem_json(problem) for problem in trial.problems],
            "facts": odds.facts(trial.trap),
            "odds": odds.tables(trial.trap),
        }


class Card(Ask, TrapForm):
    """Pictures of the form's card, and its problems. It has none if the form can't be read."""

    def answer(self, desk: Desk) -> object:
        trial = try_out(self, desk.open_deck.deck)
        cards, problems = desk.open_deck.proof(trial.pieces, desk.open_deck.options)
        sides = {side: cards[0][side] if cards else [] for side in ("fronts", "stories")}
        return {**sides, "problems": [trial.problem_json(problem) for problem in problems]}


class Pdf(Ask, TrapForm):
    def answer(self, desk: Desk) -> object:
        open_deck, name = desk.open_deck, slug(self.title) or "trap"
        pieces = _legal(open_deck, self).pieces
        deck = Deck(
            name, self.title, open_deck.home, FILE, pieces=pieces, options=open_deck.options
        )
        return desk.press.print_alone(deck).as_json()


class Invent(Ask):
    is_light = True
    difficulty: str
    type: str | None = None

    def answer(self, desk: Desk) -> object:
        return TrapForm.of(invented(desk.open_deck.deck, self.difficulty, self.type)).model_dump()


class Add(Ask):
    trap: TrapForm
    revision: str

    def answer(self, desk: Desk) -> object:
        open_deck = desk.open_deck
        values = values_of(Trap, _legal(open_deck, self.trap).entry)
        if not open_deck.is_editable:
            why = "no deck is open that a trap can be added to"
            raise refusal(why, "save the trap as a new file", "cannot-add")
        file = open_deck.current().file
        if self.revision != open_deck.revision:
            why = "the file has changed since this page last read it, so nothing was added"
            hint = "look at the deck as it is now, then add the trap again"
            raise refusal(why, hint, "file-changed")
        draft = Draft(deck=open_deck.id, kind=f"{Trap.system}/traps", values=values)
        if not (answer := tried(open_deck, draft, save=True))["saved"]:
            worst = next(each for each in answer["problems"] if each["severity"] == "error")
            raise refusal(worst["message"], worst["hint"], "cannot-add")
        return {"file": file, "in_deck": True}


class NewFile(Ask):
    """Saves the form's trap as a new deck file, and opens that if no deck is open."""

    trap: TrapForm
    name: str

    def answer(self, desk: Desk) -> object:
        open_deck = desk.open_deck
        text, name = _legal(open_deck, self.trap).yaml, self.name.strip()
        name += "" if name.lower().endswith((".yaml", ".yml")) else ".yaml"
        path = named_file(open_deck.home, name)
        open_deck.create(path, text, opens=open_deck.deck is None)
        in_deck = open_deck.deck is not None and open_deck.deck.path in (path, path.parent)
        return {"file": str(path), "in_deck": in_deck}


GETS: dict[str, type[Ask]] = {"/api/trap/choices": Choices}
POSTS: dict[str, type[Ask]] = {
    "/api/trap/check": Check,
    "/api/trap/card": Card,
    "/api/trap/pdf": Pdf,
    "/api/trap/random": Invent,
    "/api/trap/add": Add,
    "/api/trap/new": NewFile,
}


def _legal(open_deck: OpenDeck, form: TrapForm) -> Trial:
    trial = try_out(form, open_deck.deck)
    if found := errors(trial.problems):
        hints = (str(trial.problem_json(problem)["hint"]) for problem in found)
        raise DeckError(
            NOWHERE.error(problem.code, problem.message, hint)
            for problem, hint in zip(found, hints, strict=True)
        )
    return trial
