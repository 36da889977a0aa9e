"""Lets only this page, in a browser on this computer, talk to the server."""

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MOST_BYTES = 2_000_000  # of a request
MOST_UPLOAD_MB = 30  # of the files that are dropped at one time
_UPLOADS = ("/api/art", "/api/bring/read")

_OWN_ONLY = ("script-src", "style-src", "img-src", "font-src", "connect-src")
_NEVER = ("default-src", "base-uri", "form-action", "frame-ancestors")
_HEADERS = {
    "Content-Security-Policy": "; ".join(
        [
            *(f"{kind} 'none'" for kind in _NEVER),
            *(f"{kind} 'self'" for kind in _OWN_ONLY),
            "require-trusted-types-for 'script'",  # the browser refuses to parse text as HTML
        ]
    ),
    "Cache-Control": "no-cache",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    def __init__(self, app: ASGIApp, port: int) -> None:
        self._app = app
        suffix = "" if port == 80 else f":{port}"
        self._hosts = {f"127.0.0.1{suffix}", f"localhost{suffix}"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
            await send(message)

        await (self._refusal(scope) or self._app)(scope, receive, with_headers)

    def _refusal(self, scope: Scope) -> PlainTextResponse | None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        own = f"http://{host}"
        # A browser sends no Origin for a picture, but does say whose page asked for it.
        is_foreign = headers.get("sec-fetch-site", "none") not in ("none", "same-origin")
        if (
            host not in self._hosts
            or headers.get("origin", own) != own
            or (is_foreign and scope["path"] != "/")
        ):
            return PlainTextResponse("The preview answers only its own page.", 403)
        if scope["method"] == "POST":
            if headers.get("content-type", "").partition(";")[0] != "application/json":
                return PlainTextResponse("The preview takes only JSON.", 415)
            length = headers.get("content-length", "")
            most, why = MOST_BYTES, "That is far more text than a trap can hold."
            if scope["path"] in _UPLOADS:  # they come as Base64, which is a third longer
                most += MOST_UPLOAD_MB * 1_000_000 * 4 // 3
                why = f"The page takes up to {MOST_UPLOAD_MB} MB at a time."
            if not length.isdecimal() or int(length) > most or "transfer-encoding" in headers:
                return PlainTextResponse(why, 413)
        return None
