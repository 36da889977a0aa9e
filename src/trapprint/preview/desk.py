"""What a request is, and what it has to work with."""

import threading
from typing import ClassVar

from pydantic import BaseModel

from trapprint.preview.bringing import Porch
from trapprint.preview.open_deck import OpenDeck
from trapprint.preview.printouts import Press


class Desk:
    def __init__(self, open_deck: OpenDeck) -> None:
        self.open_deck, self.press, self.porch = open_deck, Press(open_deck), Porch(open_deck)
        self.drafts_lock = threading.Lock()


class Ask(BaseModel, extra="forbid"):
    is_light: ClassVar[bool] = False  # it sets no type, so it need not wait for the render thread

    def answer(self, desk: Desk) -> object:
        raise NotImplementedError
