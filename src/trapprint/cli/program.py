"""The `trapprint` program, which finds and runs a command."""

import gc
import io
import os
import pkgutil
import sys
from importlib import import_module
from typing import Any

import click

from trapprint.cli import commands
from trapprint.cli.head_start import will_typeset
from trapprint.cli.report import report
from trapprint.cli.windows_shell import with_home_folder
from trapprint.files.writing import PARTLY_WRITTEN
from trapprint.model.problems import DeckError, suggestion
from trapprint.render.pool import pool

_FIRST = ("build", "check", "list", "new")
_MODULES = {each.name.rstrip("_"): each.name for each in pkgutil.iter_modules(commands.__path__)}
COMMANDS = tuple(dict.fromkeys([*_FIRST, *sorted(_MODULES)]))


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            ctx.fail(f'there is no command "{cmd_name}"; {suggestion(cmd_name, COMMANDS)}')
        command: click.Command = import_module(f"{commands.__name__}.{_MODULES[cmd_name]}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):  # a console that lacks † must not crash
                stream.reconfigure(errors="replace")
        try:
            return super().invoke(ctx)
        except DeckError as error:
            report(error.problems)
            is_partly = any(problem.code == PARTLY_WRITTEN for problem in error.problems)
            click.echo(f"Nothing {'else ' * is_partly}was written.", err=True)
            ctx.exit(1)


def run() -> None:
    """The entry point, which tunes the interpreter for a short run."""
    # A build frees few objects, so collect garbage rarely, and not at all on exit (`gc.freeze`).
    gc.set_threshold(500_000, 2, 2)
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # or it reads every package
    sys.setswitchinterval(0.0005)  # or a thread that feeds a worker waits 5 ms for each turn
    try:
        with pool() as typesetters:
            if will_typeset(sys.argv[1:]):
                typesetters.start_workers(1)
            # Given no arguments, click would expand `--only "Spear*"` on Windows, as if files.
            main(with_home_folder(sys.argv[1:]), prog_name="trapprint")
    finally:
        gc.freeze()


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="trapprint")
def main() -> None:
    """Turn YAML into print-ready card decks and trap sheets.

    \b
    To play tonight:      trapprint build
    To write your own:    trapprint new my-traps.yaml
                          trapprint build my-traps.yaml
    """
