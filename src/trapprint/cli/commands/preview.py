from contextlib import closing, suppress
from typing import Any

import click

from trapprint.cli import parameters
from trapprint.model.problems import DeckError


@click.command("preview")
@click.argument("deck", required=False, callback=parameters.one_file)
@click.option(
    "--port", type=click.IntRange(0, 65535), metavar="N", help="Default: 8720, or any that is free."
)
@click.option("--no-open", is_flag=True, help="Print the page's address, and open no browser.")
@parameters.allow_folder_option
@parameters.print_options()
def command(
    deck: str | None,
    port: int | None,
    no_open: bool,
    allow_folders: tuple[str, ...],
    **options: Any,
) -> None:
    """Open a page on which decks are made, edited and printed. It follows every save.

    With no DECK it opens on the decks in this folder. Only this computer can reach it.
    """
    import threading
    import webbrowser

    from trapprint.preview.open_deck import OpenDeck
    from trapprint.preview.server import Server, listen
    from trapprint.render.weasy.pango import require_pango

    with suppress(KeyboardInterrupt), listen(port) as listener:
        require_pango()
        with closing(OpenDeck(deck, allow_folders, options)) as open_deck:
            if open_deck.deck and not open_deck.deck.path.exists():
                raise DeckError(open_deck.deck.problems)
            server = Server(open_deck, listener)
            click.echo(f"The preview is at {server.url}")
            click.echo("Press Ctrl-C to stop it.", err=True)
            if not no_open:  # on a thread, since a text-mode browser does not return
                threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
            server.serve_until_stopped()
