"""The server's routes: the page's own files, its state, and each of `requests.py`."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import quote

from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from trapprint.files import bundled
from trapprint.model.problems import NOWHERE, DeckError
from trapprint.preview import desk, requests
from trapprint.preview.form import actions
from trapprint.preview.open_deck import OpenDeck
from trapprint.preview.render_thread import Stopped, Urgency
from trapprint.preview.reporting import problems_of, shown

T = TypeVar("T")
Endpoint = Callable[[Request], Awaitable[Any]]

REQUESTS = (*requests.REQUESTS, *actions.REQUESTS)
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


def application(open_deck: OpenDeck) -> Starlette:
    api = _Api(open_deck)
    files = {f"/static/{path.relative_to(_STATIC).as_posix()}": path for path in _STATIC.rglob("*")}
    files |= {f"/fonts/{path.name}": path for path in bundled.FONTS.glob("*.ttf")}
    files["/"] = _STATIC / "index.html"
    gets: dict[str, Endpoint] = {
        **{url: _file(path) for url, path in files.items() if path.suffix in _MEDIA_TYPES},
        "/api/state": api.state,
        "/pictures/{name}.png": api.picture,
        "/pdfs/{id}.pdf": api.printout,
        "/files/{id}.{suffix}": api.printout,
    }
    routes = [("GET", url, endpoint) for url, endpoint in gets.items()]
    routes += [(each.method, each.path, api.endpoint(each)) for each in REQUESTS]
    return Starlette(
        routes=[Route(url, _answering(it), methods=[method]) for method, url, it in routes]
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
        worst = [shown(problem) for problem in problems if problem.severity == "error"]
        rest = [shown(problem) for problem in problems if problem.severity != "error"]
        return JSONResponse({"problems": worst, "warnings": rest}, status)

    return answer


class _Api:
    def __init__(self, open_deck: OpenDeck) -> None:
        self.desk, self.open_deck = desk.Desk(open_deck), open_deck

    async def _work(self, job: Callable[[], T], urgency: Urgency = Urgency.REQUEST) -> T:
        return await asyncio.wrap_future(self.open_deck.thread.submit(urgency, job))

    async def state(self, request: Request) -> Response:
        """Answers once the state differs from the version `after`."""
        loop, told, bulletin = asyncio.get_running_loop(), asyncio.Event(), self.open_deck.bulletin

        def listener() -> None:
            with suppress(RuntimeError):  # the loop has closed
                loop.call_soon_threadsafe(told.set)

        bulletin.listeners.add(listener)
        try:
            async with asyncio.timeout(_LONGEST_POLL):
                while bulletin.state.version == request.query_params.get("after"):
                    self.open_deck.thread.checkpoint()
                    await told.wait()
                    told.clear()
        except TimeoutError:
            pass
        finally:
            bulletin.listeners.discard(listener)
        return Response(bulletin.state.json, media_type="application/json")

    async def picture(self, request: Request) -> Response:
        name, album = request.path_params["name"], self.open_deck.album
        png = album.drawn(name) or await self._work(lambda: album.draw(name), Urgency.PICTURE)
        if png is None:
            raise HTTPException(404)
        return Response(png, headers=_FOR_GOOD, media_type="image/png")

    async def printout(self, request: Request) -> Response:
        if not (printout := self.desk.press.held.get(request.path_params["id"])):
            raise HTTPException(404)
        name = quote(printout.output.path.name, safe="")
        headers = {"Content-Disposition": f"attachment; filename*=utf-8''{name}"}
        return Response(printout.output.content, 200, headers, printout.media_type)

    def endpoint(self, asked: desk.Request) -> Endpoint:
        async def answer(request: Request) -> object:
            job = asked.job(self.desk, await request.body() if asked.method == "POST" else b"{}")
            return await (asyncio.to_thread(job) if asked.is_light else self._work(job)) or {}

        return answer
