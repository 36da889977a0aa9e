"""Serves the page on loopback."""

import errno
import socket
from types import FrameType

import uvicorn

from trapprint.model.problems import NOWHERE, DeckError
from trapprint.preview.guard import Guard
from trapprint.preview.open_deck import OpenDeck
from trapprint.preview.routes import application

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8720  # the same each time, so that a page left open finds the next preview


def listen(port: int | None) -> socket.socket:
    """Open `port`; with None, the usual one or else any that is free. Raises DeckError."""
    try:
        listener = socket.create_server((LOOPBACK, USUAL_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return listen(0)
        why = "another program is using it" if error.errno == errno.EADDRINUSE else error.strerror
        hint = "choose another --port, or leave it out"
        raise DeckError(
            [NOWHERE.error("no-port", f"port {port} is not free: {why}", hint)]
        ) from None
    # Connections inherit this. Without it a small answer can wait 40 ms to be sent.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


class Server(uvicorn.Server):
    def __init__(self, open_deck: OpenDeck, listener: socket.socket) -> None:
        self.open_deck, self.listener = open_deck, listener
        port = listener.getsockname()[1]
        self.url = f"http://{LOOPBACK}:{port}/"
        super().__init__(
            uvicorn.Config(
                Guard(application(open_deck), port),
                lifespan="off",
                ws="none",
                log_config=None,
                access_log=False,
                proxy_headers=False,
                server_header=False,
            )
        )

    def serve_until_stopped(self) -> None:
        self.run([self.listener])

    def stop(self) -> None:
        self.should_exit = True
        self.open_deck.stop()  # which answers the requests that are waiting for a change

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        self.force_exit = self.should_exit  # a second Ctrl-C waits for no request
        self.stop()
