"""What the commands that write a deck file share."""

import os
from collections.abc import Iterable
from pathlib import Path

import click

from trapprint.cli.report import harmless
from trapprint.files.writing import in_the_way, write_together
from trapprint.model.problems import DeckError, Place, counted

replace_option = click.option(
    "--force", is_flag=True, help="Replace the file that -o names, if there is one."
)


def with_yaml_suffix(path: Path) -> Path:
    return path if path.suffix else Path(f"{path}.yaml")


def refuse_to_replace(path: Path, force: bool) -> None:
    if os.path.lexists(path) and not force:
        raise DeckError([in_the_way(path)])


def refuse_a_source(path: Path, sources: Iterable[str | Path], why: str) -> None:
    """Not even --force writes over what is being read."""
    exists = os.path.exists  # Path.exists can raise
    if exists(path) and any(exists(source) and path.samefile(source) for source in sources):
        raise DeckError([Place(str(path)).error("file-exists", why, "give -o another name")])


def build_command_for(path: Path) -> str:
    return f'trapprint build "{path}"' if " " in str(path) else f"trapprint build {path}"


def print_deck(yaml: str) -> None:
    click.echo(yaml.encode(), nl=False)  # as bytes, so it is UTF-8 whatever the console uses


def write_for_review(path: Path, yaml: str, holds: str, beside: dict[Path, bytes]) -> None:
    """Write a deck that was made from another, and the files that it names."""
    write_together(beside | {path: yaml.encode()})
    copied = f", and copied {counted(len(beside), 'file')} beside it" if beside else ""
    next_step = f"Read it over, then run: {build_command_for(path)}"
    click.echo(harmless(f"Wrote {path}: {holds}{copied}. {next_step}"), err=True)
