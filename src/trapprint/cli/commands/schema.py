import json
import os
from contextlib import suppress
from pathlib import Path

import click

from trapprint.cli import parameters
from trapprint.files.writing import in_the_way, write_together
from trapprint.model.problems import DeckError


@click.command("schema")
@parameters.out_file_option("The file to write.")
@parameters.force_option
def command(out: Path | None, force: bool) -> None:
    """Write the JSON Schema of a deck file.

    With it, an editor such as VS Code completes keys and underlines mistakes as you type.
    `trapprint new` writes it beside the deck and links it.
    """
    if out is None:
        click.echo(schema_file(), nl=False)
    elif force or may_replace(out):
        write_together({out: schema_file()})
        click.echo(f"Wrote {out}.")
    else:
        raise DeckError([in_the_way(out)])


def schema_file() -> bytes:
    from trapprint.loader.schema import deck_schema

    return f"{json.dumps(deck_schema(), indent=1)}\n".encode()


def may_replace(path: Path) -> bool:
    """Whether nothing is there, or only a schema of ours."""
    with suppress(OSError, ValueError, LookupError, TypeError):
        return bool(json.loads(path.read_bytes())["title"] == json.loads(schema_file())["title"])
    return not os.path.lexists(path)
