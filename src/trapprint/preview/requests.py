"""What the page may ask for. A function's parameters are the keys of its request.

None takes the path of a file to read, and only the open deck's own files are ever changed.
"""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Base64Bytes, BaseModel, Field

from trapprint.api.importing import Upload
from trapprint.preview import art, choosing, starting
from trapprint.preview.desk import Desk, Requests
from trapprint.preview.editing import arranging, editor, kinds
from trapprint.preview.editing.drafts import Draft
from trapprint.preview.guard import MOST_UPLOAD_MB
from trapprint.preview.icons import found_icons
from trapprint.preview.kept_drafts import Unsaved
from trapprint.preview.offers import offers_as_json
from trapprint.preview.shelf import shelf
from trapprint.systems.conversion.traps import TARGETS

REQUESTS = Requests()
Line = Annotated[str, Field(max_length=200)]
Choices = dict[str, str | bool]


class File(BaseModel, extra="forbid"):
    name: str = Field(max_length=500)
    content: Base64Bytes


@REQUESTS.on("GET /api/forms", is_light=True)
def forms(desk: Desk) -> object:
    limits = {"upload_mb": MOST_UPLOAD_MB, "conversions": kinds.named_games(TARGETS)}
    return kinds.forms() | {"offers": offers_as_json(), "readings": kinds.readings()} | limits


@REQUESTS.on("GET /api/decks")
def decks(desk: Desk) -> object:
    return shelf(desk.open_deck.folder, desk.open_deck.recent.value)


@REQUESTS.on("POST /api/decks/open")
def open_a_deck(desk: Desk, deck: str) -> None:
    desk.open_deck.open_from_shelf(deck)


@REQUESTS.on("POST /api/decks/start")
def start_a_deck(desk: Desk, title: Line, system: str, game: Line = "") -> None:
    starting.start(desk.open_deck, title, system, game)


@REQUESTS.on("POST /api/decks/copy")
def copy_a_deck(desk: Desk, deck: str) -> None:
    desk.open_deck.open_from_shelf(deck)
    starting.copy(desk.open_deck, deck)


@REQUESTS.on("POST /api/undo")
def undo(desk: Desk, deck: str, redo: bool) -> object:
    if deck:
        desk.open_deck.current(deck)
    return {"label": desk.open_deck.turn(redo)}


@REQUESTS.on("POST /api/options")
def remember_options(desk: Desk, options: Choices | None) -> None:
    desk.open_deck.set_options(options)


@REQUESTS.on("POST /api/choose")
def choose_options(desk: Desk, deck: str, options: Choices | None) -> None:
    choosing.choose(desk.open_deck, deck, options)


@REQUESTS.on("POST /api/entry/open")
def open_an_entry(desk: Desk, deck: str, card: str | None) -> object:
    return editor.opened(desk.open_deck, deck, card)


@REQUESTS.on("POST /api/entry/try")
def try_a_draft(desk: Desk, draft: Draft, save: bool = False) -> object:
    return editor.tried(desk.open_deck, draft, save)


@REQUESTS.on("POST /api/entry/arrange")
def arrange(
    desk: Desk,
    deck: str,
    action: Literal["delete", "duplicate", "move"],
    cards: Annotated[list[str], Field(min_length=1)],
) -> None:
    """To move, `cards` has the card and then the one whose place it takes."""
    desk.open_deck.current(deck)
    if action == "delete":
        arranging.delete(desk.open_deck, cards)
    elif action == "duplicate":
        arranging.duplicate(desk.open_deck, cards[0])
    else:
        arranging.move(desk.open_deck, cards[0], cards[-1])


@REQUESTS.on("POST /api/entry/example", is_light=True)
def example(desk: Desk, kind: str, game: str = "") -> object:
    return {"values": kinds.example(kind, game or editor.game_of(desk.open_deck))}


@REQUESTS.on("POST /api/entry/random", is_light=True)
def random_trap(desk: Desk, difficulty: str, type: str | None = None) -> object:
    return {"values": kinds.random_trap(desk.open_deck.deck, difficulty, type)}


@REQUESTS.on("POST /api/icons", is_light=True)
def icons(desk: Desk, words: Line, chosen: str = "") -> object:
    return found_icons(words, chosen)


@REQUESTS.on("POST /api/theme")
def theme_sample(desk: Desk, theme: str) -> object:
    return choosing.theme_sample(desk.open_deck, theme)


@REQUESTS.on("POST /api/drafts", is_light=True)
def keep_drafts(desk: Desk, drafts: dict[str, Unsaved] | None = None) -> object:
    return {"drafts": desk.drafts.merged(drafts or {})}


@REQUESTS.on("POST /api/art")
def keep_art(desk: Desk, deck: str, beside: str | None, file: File) -> object:
    desk.open_deck.current(deck)
    return {"name": art.keep(desk.open_deck, beside, file.name, file.content)}


@REQUESTS.on("POST /api/print")
def print_an_offer(
    desk: Desk,
    deck: str | None = None,
    what: str = "cards",
    cards: list[str] | None = None,
    wishes: Choices | None = None,
) -> object:
    return desk.press.print(what, cards, wishes, deck)


@REQUESTS.on("POST /api/print/stop", is_light=True)
def stop_printing(desk: Desk) -> None:
    desk.press.is_cancelled = True


@REQUESTS.on("POST /api/print/png")
def print_a_picture(desk: Desk, card: str, picture: str) -> object:
    return desk.press.picture_of(card, picture)


@REQUESTS.on("GET /api/progress", is_light=True)
def progress(desk: Desk) -> object:
    done, total = desk.press.progress
    return {"done": done, "total": total}


@REQUESTS.on("GET /api/sheets")
def sheets(desk: Desk) -> object:
    return desk.press.print("cards") if desk.open_deck.deck else {"files": [], "problems": []}


@REQUESTS.on("POST /api/bring/read")
def read(desk: Desk, files: Annotated[list[File], Field(min_length=1)], only: Line = "") -> object:
    return desk.porch.read([Upload(each.name, each.content) for each in files], only)


@REQUESTS.on("POST /api/bring/invent")
def invent(desk: Desk, difficulty: str, count: str, type: str | None = None) -> object:
    return desk.porch.invent(difficulty, type or None, count)


@REQUESTS.on("POST /api/bring/convert")
def convert(desk: Desk, to: Literal[tuple(TARGETS)], level: str = "") -> object:  # type: ignore[valid-type]
    return desk.porch.convert(to, level)


@REQUESTS.on("POST /api/bring/more")
def show_more(desk: Desk, batch: str) -> object:
    return desk.porch.more(batch)


@REQUESTS.on("POST /api/bring/keep")
def keep(desk: Desk, batch: str, deck: str | None, left_out: Sequence[str] = ()) -> None:
    desk.porch.keep(batch, left_out, deck)
