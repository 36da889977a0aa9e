"""What the page may ask for. No route takes the path of a file to read."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import quote

from pydantic import BaseModel, ValidationError
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from trapprint.files import bundled
from trapprint.model.problems import NOWHERE, DeckError
from trapprint.preview.form import actions
from trapprint.preview.form.choices import choices
from trapprint.preview.form.entries import TrapForm
from trapprint.preview.form.trial import rules_of
from trapprint.preview.open_deck import OpenDeck
from trapprint.preview.render_thread import Stopped, Urgency
from trapprint.preview.reporting import problems_of, shown
from trapprint.validation.options import PrintOptions

T = TypeVar("T")
Endpoint = Callable[[Request], Awaitable[Any]]

_STATIC = Path(__file__).parent / "static"
# Stated here, since Windows takes these from a registry that often has them wrong.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_FOR_GOOD = {"Cache-Control": "private, max-age=31536000, immutable"}
_LONGEST_POLL = 25  # seconds


class _Options(BaseModel, extra="forbid"):
    options: dict[str, str | bool] | None


class _Wish(BaseModel, extra="forbid"):
    difficulty: str
    type: str | None = None


class _Addition(BaseModel, extra="forbid"):
    trap: TrapForm
    revision: str


class _NewFile(BaseModel, extra="forbid"):
    trap: TrapForm
    name: str


def application(open_deck: OpenDeck) -> Starlette:
    api = _Api(open_deck)
    files = {f"/static/{path.name}": path for path in _STATIC.iterdir()}
    files |= {f"/fonts/{path.name}": path for path in bundled.FONTS.glob("*.ttf")}
    files["/"] = _STATIC / "index.html"
    gets: dict[str, Endpoint] = {
        **{url: _file(path) for url, path in files.items() if path.suffix in _MEDIA_TYPES},
        "/api/state": api.state,
        "/api/sheets": api.sheets,
        "/api/trap/choices": api.choices,
        "/pictures/{name}.png": api.picture,
        "/pdfs/{id}.pdf": api.pdf,
    }
    posts: dict[str, Endpoint] = {
        "/api/options": api.options,
        "/api/trap/check": api.check,
        "/api/trap/card": api.card,
        "/api/trap/pdf": api.trap_pdf,
        "/api/trap/random": api.random,
        "/api/trap/add": api.add,
        "/api/trap/new": api.new,
    }
    return Starlette(
        routes=[
            Route(url, _answering(endpoint), methods=[method])
            for method, endpoints in (("GET", gets), ("POST", posts))
            for url, endpoint in endpoints.items()
        ]
    )


def _file(path: Path) -> Endpoint:
    async def serve(request: Request) -> Response:
        return Response(path.read_bytes(), media_type=_MEDIA_TYPES[path.suffix])

    return serve


def _answering(endpoint: Endpoint) -> Endpoint:
    """Data goes out as JSON, and so does any failure, as problems."""

    async def answer(request: Request) -> Response:
        try:
            result = await endpoint(request)
            return result if isinstance(result, Response) else JSONResponse(result)
        except HTTPException:
            raise
        except Stopped:
            status, problems = 503, [NOWHERE.error("stopped", "the preview has ended", "start it")]
        except ValidationError as error:
            message = f"the request can't be read: {error.errors()[0]['msg']}"
            status, problems = 400, [NOWHERE.error("bad-request", message, "reload the page")]
        except Exception as error:
            status, problems = 422 if isinstance(error, DeckError) else 500, problems_of(error)
        worst = [problem for problem in problems if problem.severity == "error"]
        return JSONResponse({"problems": [shown(problem) for problem in worst]}, status)

    return answer


class _Api:
    def __init__(self, open_deck: OpenDeck) -> None:
        self.open_deck = open_deck

    async def _work(self, job: Callable[[], T], urgency: Urgency = Urgency.REQUEST) -> T:
        return await asyncio.wrap_future(self.open_deck.thread.submit(urgency, job))

    async def state(self, request: Request) -> Response:
        """Answers once the state differs from the version `after`."""
        loop, told, open_deck = asyncio.get_running_loop(), asyncio.Event(), self.open_deck

        def listener() -> None:
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(told.set)

        open_deck.listeners.add(listener)
        try:
            async with asyncio.timeout(_LONGEST_POLL):
                while open_deck.state.version == request.query_params.get("after"):
                    open_deck.thread.checkpoint()
                    await told.wait()
                    told.clear()
        except TimeoutError:
            pass
        finally:
            open_deck.listeners.discard(listener)
        return Response(open_deck.state.json, media_type="application/json")

    async def picture(self, request: Request) -> Response:
        name, album = request.path_params["name"], self.open_deck.album
        png = album.drawn(name) or await self._work(lambda: album.draw(name), Urgency.PICTURE)
        if png is None:
            raise HTTPException(404)
        return Response(png, headers=_FOR_GOOD, media_type="image/png")

    async def pdf(self, request: Request) -> Response:
        for printout in (*self.open_deck.printouts, *self.open_deck.loose_printouts):
            if printout.id == request.path_params["id"]:
                name = quote(printout.output.path.name, safe="")
                headers = {"Content-Disposition": f"attachment; filename*=utf-8''{name}"}
                return Response(printout.output.content, 200, headers, "application/pdf")
        raise HTTPException(404)

    async def sheets(self, request: Request) -> object:
        return await self._work(self.open_deck.sheets)

    async def options(self, request: Request) -> object:
        given = _Options.model_validate_json(await request.body()).options
        if unknown := set(given or ()) - set(PrintOptions.model_fields):
            message = f'"{min(unknown)}" is not a print option'
            raise DeckError([NOWHERE.error("unknown-key", message, "reload the page")])
        await self._work(lambda: self.open_deck.set_options(given))
        return {}

    async def choices(self, request: Request) -> object:
        return choices(rules_of(self.open_deck.deck))

    async def check(self, request: Request) -> object:
        # It sets no type, so it need not wait for the render thread.
        form = TrapForm.model_validate_json(await request.body())
        return await run_in_threadpool(actions.check, self.open_deck, form)

    async def card(self, request: Request) -> object:
        form = TrapForm.model_validate_json(await request.body())
        return await self._work(lambda: actions.card(self.open_deck, form))

    async def trap_pdf(self, request: Request) -> object:
        form = TrapForm.model_validate_json(await request.body())
        return await self._work(lambda: actions.pdf(self.open_deck, form))

    async def random(self, request: Request) -> object:
        wish = _Wish.model_validate_json(await request.body())
        return await run_in_threadpool(actions.random, self.open_deck, wish.difficulty, wish.type)

    async def add(self, request: Request) -> object:
        sent = _Addition.model_validate_json(await request.body())
        return await self._work(lambda: actions.add(self.open_deck, sent.trap, sent.revision))

    async def new(self, request: Request) -> object:
        sent = _NewFile.model_validate_json(await request.body())
        return await self._work(lambda: actions.new_file(self.open_deck, sent.trap, sent.name))
