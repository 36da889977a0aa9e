"""Makes a command that prints decks' traps in another form, such as kits."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

import click

from trapprint.cli import parameters
from trapprint.cli.report import build_and_summarise


def form_command(name: str, form: str, about: str, print_options: Iterable[str]) -> click.Command:
    @click.command(name, help=about)
    @parameters.decks_argument()
    @parameters.output_options()
    @parameters.print_options(print_options)
    @parameters.only_option
    @parameters.cache_option
    @parameters.verbose_option
    def command(
        decks: tuple[str, ...], allow_folders: tuple[str, ...], out: Path, **options: Any
    ) -> None:
        build_and_summarise(parameters.load_all(decks, allow_folders, form), out, **options)

    return command
