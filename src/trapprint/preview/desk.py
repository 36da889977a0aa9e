"""What a request is, and what it has to work with."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, create_model

from trapprint.preview.bringing import Porch
from trapprint.preview.kept_drafts import KeptDrafts
from trapprint.preview.open_deck import OpenDeck
from trapprint.preview.printouts import Press

F = TypeVar("F", bound=Callable[..., object])


class Desk:
    def __init__(self, open_deck: OpenDeck) -> None:
        self.open_deck, self.press, self.porch = open_deck, Press(open_deck), Porch(open_deck)
        self.drafts = KeptDrafts(open_deck.memory)


@dataclass(frozen=True)
class Request:
    """`answer` takes the desk, then each key of the request's JSON, or else its whole `body`."""

    method: str
    path: str
    answer: Callable[..., object]
    is_light: bool  # it sets no type, so it need not wait for the render thread
    body: type[BaseModel] | None

    def job(self, desk: Desk, sent: bytes) -> Callable[[], object]:
        """Raises ValidationError."""
        if self.body:
            return partial(self.answer, desk, self.body.model_validate_json(sent))
        return partial(self.answer, desk, **dict(self._keys.model_validate_json(sent)))

    @cached_property
    def _keys(self) -> type[BaseModel]:
        _, *parameters = inspect.signature(self.answer).parameters.values()
        keys: dict[str, Any] = {
            each.name: (each.annotation, ... if each.default is each.empty else each.default)
            for each in parameters
        }
        return create_model("Keys", __config__=ConfigDict(extra="forbid"), **keys)


class Requests(list[Request]):
    def on(
        self, route: str, is_light: bool = False, body: type[BaseModel] | None = None
    ) -> Callable[[F], F]:
        """Lists a function as the answer to a route such as "POST /api/undo"."""
        method, path = route.split()

        def listed(answer: F) -> F:
            self.append(Request(method, path, answer, is_light, body))
            return answer

        return listed
