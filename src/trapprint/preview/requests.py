"""What the page may ask for: each request's fields, and what answers it.

None takes the path of a file to read, and only the open deck's own files are ever changed.
"""

from typing import Literal

from pydantic import Base64Bytes, BaseModel, Field

from trapprint.api.importing import Upload
from trapprint.preview import starting
from trapprint.preview.desk import Ask, Desk
from trapprint.preview.editing import arranging, editor, kinds
from trapprint.preview.editing.drafts import Draft
from trapprint.preview.form import actions
from trapprint.preview.guard import MOST_UPLOAD_MB
from trapprint.preview.icons import found_icons
from trapprint.preview.offers import offers_as_json
from trapprint.preview.shelf import shelf
from trapprint.systems.conversion.traps import TARGETS


class Forms(Ask):
    is_light = True

    def answer(self, desk: Desk) -> object:
        limits = {"upload_mb": MOST_UPLOAD_MB, "conversions": kinds.named_games(TARGETS)}
        return kinds.forms() | {"offers": offers_as_json(), "readings": kinds.readings()} | limits


class Shelf(Ask):
    def answer(self, desk: Desk) -> object:
        return shelf(desk.open_deck.folder, desk.open_deck.memory.get("recent", []))


class Open(Ask):
    deck: str

    def answer(self, desk: Desk) -> None:
        desk.open_deck.open_from_shelf(self.deck)


class Start(Ask):
    title: str = Field(max_length=200)
    system: str
    game: str = Field("", max_length=200)

    def answer(self, desk: Desk) -> None:
        starting.start(desk.open_deck, self.title, self.system, self.game)


class Copy(Open):
    def answer(self, desk: Desk) -> None:
        desk.open_deck.open_from_shelf(self.deck)
        starting.copy(desk.open_deck, self.deck)


class Turn(Ask):
    deck: str
    redo: bool

    def answer(self, desk: Desk) -> object:
        if self.deck:
            desk.open_deck.current(self.deck)
        return {"label": desk.open_deck.turn(self.redo)}


class Options(Ask):
    options: dict[str, str | bool] | None

    def answer(self, desk: Desk) -> None:
        desk.open_deck.set_options(self.options)


class Choose(Options):
    deck: str

    def answer(self, desk: Desk) -> None:
        editor.choose(desk.open_deck, self.deck, self.options)


class Entry(Ask):
    deck: str
    card: str | None

    def answer(self, desk: Desk) -> object:
        desk.open_deck.current(self.deck)
        return editor.opened(desk.open_deck, self.card)


class Try(Ask):
    draft: Draft
    save: bool = False

    def answer(self, desk: Desk) -> object:
        return editor.tried(desk.open_deck, self.draft, self.save)


class Arrange(Ask):
    deck: str
    action: Literal["delete", "duplicate", "move"]
    # To move: the card, and then the one whose place it takes.
    cards: list[str] = Field(min_length=1)

    def answer(self, desk: Desk) -> None:
        desk.open_deck.current(self.deck)
        if self.action == "delete":
            arranging.delete(desk.open_deck, self.cards)
        elif self.action == "duplicate":
            arranging.duplicate(desk.open_deck, self.cards[0])
        else:
            arranging.move(desk.open_deck, self.cards[0], self.cards[-1])


class Example(Ask):
    is_light = True
    kind: str
    game: str = ""

    def answer(self, desk: Desk) -> object:
        return {"values": kinds.example(self.kind, self.game or editor.game_of(desk.open_deck))}


class Wish(actions.Invent):
    def answer(self, desk: Desk) -> object:
        return {"values": kinds.random_trap(desk.open_deck.deck, self.difficulty, self.type)}


class Icons(Ask):
    is_light = True
    words: str = Field(max_length=200)
    chosen: str = ""

    def answer(self, desk: Desk) -> object:
        return found_icons(self.words, self.chosen)


class Theme(Ask):
    theme: str

    def answer(self, desk: Desk) -> object:
        return editor.theme_sample(desk.open_deck, self.theme)


class Unsaved(BaseModel, extra="allow"):
    changed: int  # when, in milliseconds


class Drafts(Ask):
    """A second home for the page's drafts, since a browser keeps its own apart for each port."""

    is_light = True
    drafts: dict[str, Unsaved] = {}

    def answer(self, desk: Desk) -> object:
        with desk.drafts_lock:
            kept = desk.open_deck.memory.get("drafts", {})
            newer = {
                key: draft.model_dump()
                for key, draft in self.drafts.items()
                if draft.changed > kept.get(key, {}).get("changed", 0)
            }
            if newer:
                desk.open_deck.memory.put("drafts", kept | newer)
            return {"drafts": kept | newer}


class File(BaseModel, extra="forbid"):
    name: str = Field(max_length=500)
    content: Base64Bytes


class Art(Ask):
    deck: str
    beside: str | None
    file: File

    def answer(self, desk: Desk) -> object:
        desk.open_deck.current(self.deck)
        name = starting.keep_art(desk.open_deck, self.beside, self.file.name, self.file.content)
        return {"name": name}


class Print(Ask):
    deck: str | None = None
    what: str = "cards"
    cards: list[str] | None = None
    wishes: dict[str, str | bool] = {}

    def answer(self, desk: Desk) -> object:
        return desk.press.print(self.what, self.cards, self.wishes, self.deck)


class Stop(Ask):
    is_light = True

    def answer(self, desk: Desk) -> None:
        desk.press.is_cancelled = True


class Sheets(Ask):
    def answer(self, desk: Desk) -> object:
        return desk.press.print("cards") if desk.open_deck.deck else {"files": [], "problems": []}


class Png(Ask):
    card: str
    picture: str

    def answer(self, desk: Desk) -> object:
        return desk.press.picture_of(self.card, self.picture)


class Read(Ask):
    files: list[File] = Field(min_length=1)
    only: str = Field("", max_length=200)

    def answer(self, desk: Desk) -> object:
        return desk.porch.read([Upload(each.name, each.content) for each in self.files], self.only)


class Invent(Ask):
    difficulty: str
    type: str | None = None
    count: str

    def answer(self, desk: Desk) -> object:
        return desk.porch.invent(self.difficulty, self.type or None, self.count)


class Convert(Ask):
    to: Literal[tuple(TARGETS)]  # type: ignore[valid-type]
    level: str = ""

    def answer(self, desk: Desk) -> object:
        return desk.porch.convert(self.to, self.level)


class More(Ask):
    batch: str

    def answer(self, desk: Desk) -> object:
        return desk.porch.more(self.batch)


class Keep(More):
    left_out: list[str] = []
    deck: str | None

    def answer(self, desk: Desk) -> None:
        desk.porch.keep(self.batch, self.left_out, self.deck)


GETS: dict[str, type[Ask]] = {
    "/api/forms": Forms,
    "/api/decks": Shelf,
    "/api/sheets": Sheets,
    **actions.GETS,
}
POSTS: dict[str, type[Ask]] = {
    "/api/decks/open": Open,
    "/api/decks/start": Start,
    "/api/decks/copy": Copy,
    "/api/undo": Turn,
    "/api/options": Options,
    "/api/choose": Choose,
    "/api/entry/open": Entry,
    "/api/entry/try": Try,
    "/api/entry/arrange": Arrange,
    "/api/entry/example": Example,
    "/api/entry/random": Wish,
    "/api/icons": Icons,
    "/api/theme": Theme,
    "/api/drafts": Drafts,
    "/api/art": Art,
    "/api/print": Print,
    "/api/print/stop": Stop,
    "/api/print/png": Png,
    "/api/bring/read": Read,
    "/api/bring/invent": Invent,
    "/api/bring/convert": Convert,
    "/api/bring/more": More,
    "/api/bring/keep": Keep,
    **actions.POSTS,
}
