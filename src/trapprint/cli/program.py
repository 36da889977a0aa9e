"""The `trapprint` program, which finds and runs a command."""

import gc
import io
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from keyword import iskeyword
from typing import Any

import click

from trapprint.cli.head_start import TYPESETTING, will_typeset
from trapprint.cli.menu import ABOUT, COMMANDS, MENU
from trapprint.cli.windows_shell import with_home_folder

# The rest is imported only when a command is run, so that `--help` answers at once.


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            from trapprint.model.problems import suggestion

            hint = suggestion(cmd_name, COMMANDS, "`trapprint --help` lists them")
            ctx.fail(f'there is no command "{cmd_name}"; {hint}')
        module = import_module(f"trapprint.cli.commands.{cmd_name}{'_' * iskeyword(cmd_name)}")
        command: click.Command = module.command
        command.short_help, *examples = ABOUT[cmd_name]
        lines = "".join(f"\n  trapprint {example}" for example in examples)
        command.epilog = f"\b\n{'Examples' if examples[1:] else 'Example'}:{lines}"
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, COMMANDS))
        for job, commands in MENU.items():
            with formatter.section(job):
                for name, (summary, example, *_) in commands.items():
                    formatter.write(f"  {name:{width}}  {summary}\n")
                    typed = click.style(f"trapprint {example}", dim=True)
                    formatter.write(f"  {'':{width}}    {typed}\n")

    def invoke(self, ctx: click.Context) -> Any:
        from trapprint.model.problems import DeckError

        _forgive_the_console()
        try:
            return super().invoke(ctx)
        except DeckError as error:
            from trapprint.cli.report import report
            from trapprint.files.writing import PARTLY_WRITTEN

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
        # Given no arguments, click would expand `--only "Spear*"` on Windows, as if files.
        _run(with_home_folder(sys.argv[1:]))
    finally:
        gc.freeze()


def _run(arguments: Sequence[str]) -> None:
    last_build = None
    if arguments and arguments[0] == "build":
        from trapprint.cli.last_build import LastBuild
        from trapprint.cli.report import summarise

        last_build = LastBuild(arguments)
        if repeated := last_build.repeated():
            _forgive_the_console()
            summarise(*repeated)
            return
    with _typesetters(arguments):
        main(arguments, prog_name="trapprint", obj=last_build)


def _forgive_the_console() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a console that lacks † must not crash
            stream.reconfigure(errors="replace")


@contextmanager
def _typesetters(arguments: Sequence[str]) -> Iterator[None]:
    """One pool for a whole command that typesets, with a worker started early if it will help."""
    if not arguments or arguments[0] not in TYPESETTING:
        yield
        return
    from trapprint.render.pool import pool

    with pool() as typesetters:
        if will_typeset(arguments):
            typesetters.start_workers(1)
        yield


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="For a command's options and more examples: trapprint build --help",
)
@click.version_option(package_name="trapprint")
def main() -> None:
    """Turn YAML into print-ready card decks and trap sheets.

    \b
    To play tonight:      trapprint build
    To make your own:     trapprint preview

    A deck is a file of yours, or one that comes with trapprint: starter, complete, traps, 2d10
    or d12. PDFs go into the folder `out`.
    """
