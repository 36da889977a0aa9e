"""The arguments and options that several commands share."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from trapprint.cli.windows_shell import matching_files
from trapprint.model.problems import DeckError, Invalid
from trapprint.systems.registry import DEFAULT_SYSTEM, SYSTEMS
from trapprint.validation.options import PrintOptions

if TYPE_CHECKING:
    from trapprint.validation.deck import Deck

F = TypeVar("F", bound=Callable[..., Any])

DEFAULT_DECKS = ("starter", "traps")
PRINT_OPTIONS = tuple(PrintOptions.model_fields)
PAGE_OPTIONS = ("paper", "margin", "theme", "language")
_PLACEHOLDERS = {
    "language": "CODE",
    "offset": "X,Y",
    "margin": "MM",
    "gap": "MM",
    "bleed": "MM",
    "trap_cards": "SIDES",
}


def together(*decorators: Callable[[F], F]) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return decorate


@contextmanager
def as_bad_parameter(key: str = "") -> Iterator[None]:
    """Makes wrong usage of a value's fault. click names the option, so `key` is left out."""
    try:
        yield
    except Invalid as fault:
        raise click.BadParameter(str(fault)) from None
    except DeckError as error:
        problem = error.problems[0]
        if problem.file:  # the value is good, and the fault is in a file that it names
            raise
        reason = problem.message.removeprefix(f"{key.replace('_', ' ')} ")
        raise click.BadParameter(f"{reason}; {problem.hint}") from None


def _checked(ctx: click.Context, parameter: click.Parameter, value: object) -> object:
    key = str(parameter.name)
    with as_bad_parameter(key):
        PrintOptions.of({key: value})
    return value


def print_options(names: Iterable[str] = PRINT_OPTIONS) -> Callable[[F], F]:
    """A flag for each of these print options. One that is not given is passed on as None."""

    def option(name: str) -> Callable[[F], F]:
        field = PrintOptions.model_fields[name]
        if field.annotation is bool:
            return click.option(f"--{name}/--no-{name}", default=None, help=field.description)
        placeholder = _PLACEHOLDERS.get(name, name.upper())
        return click.option(
            f"--{name.replace('_', '-')}",
            metavar=placeholder,
            callback=_checked,
            help=field.description,
        )

    return together(*map(option, names))


def decks_argument(required: bool = True) -> Callable[[F], F]:
    return together(
        click.argument(
            "decks",
            nargs=-1,
            required=required,
            metavar="DECK..." if required else "[DECK]...",
            callback=lambda ctx, parameter, names: matching_files(names),
        ),
        allow_folder_option,
    )


def one_file(ctx: click.Context, parameter: click.Parameter, typed: object) -> object:
    """The callback of an argument that names a single file, perhaps with a wildcard."""
    if typed is None:
        return None
    first, *others = matching_files([str(typed)])
    if others:
        raise click.BadParameter(f'"{typed}" matches several files; name one')
    return parameter.type_cast_value(ctx, first)


def output_options() -> Callable[[F], F]:
    return together(
        click.option(
            "-o",
            "--out",
            type=click.Path(path_type=Path),
            default="out",
            metavar="DIR",
            help="The folder to write into. Default: out.",
        ),
        force_option,
    )


def out_file_option(about: str, *aliases: str) -> Callable[[F], F]:
    """`-o FILE`. It is None for standard output: if it is left out, or is `-`."""
    return click.option(
        "-o",
        "--out",
        *aliases,
        "out",
        type=click.Path(dir_okay=False, path_type=Path),
        callback=lambda ctx, parameter, path: None if path == Path("-") else path,
        metavar="FILE",
        help=f"{about} Default: standard output.",
    )


allow_folder_option = click.option(
    "--allow-folder",
    "allow_folders",
    multiple=True,
    type=click.Path(exists=True, file_okay=False),
    metavar="DIR",
    help="Let a deck read this folder as well as its own. Repeatable.",
)
force_option = click.option(
    "--force", is_flag=True, help="Replace a file of the same name that trapprint did not make."
)
only_option = click.option(
    "--only",
    multiple=True,
    metavar="PATTERN",
    help='Just these names or groups, as in "Tools +3", "Trig*" or options. Repeatable.',
)
cache_option = click.option(
    "--no-cache", "cache", flag_value=False, default=True, help="Typeset everything again."
)
verbose_option = click.option(
    "-v", "--verbose", is_flag=True, help="Show every note, even on bundled cards."
)
system_option = click.option(
    "--system",
    type=click.Choice(list(SYSTEMS), case_sensitive=False),
    default=DEFAULT_SYSTEM.name,
    show_default=True,
    help="The game that it is for.",
)
# A deck that is not printed itself, but lends its house rules, theme and language.
lending_deck_argument = together(
    click.argument("deck", required=False, callback=one_file), allow_folder_option
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON, for programs.")


def load_all(
    names: Sequence[str], allow_folders: Sequence[str], form: str | None = None
) -> list["Deck"]:
    from trapprint.loader.loading import load_form

    decks = [load_form(form, name, allow_folders) for name in dict.fromkeys(names)]
    whole = " ".join(names)  # the shell takes a file's name apart at its spaces
    if len(names) > 1 and os.path.exists(whole):  # noqa: PTH110 (Path.exists can raise)
        hint = f'put a name with spaces in quotes: "{whole}"'
        for deck in decks:
            deck.problems[:] = [
                replace(each, hint=hint) if each.code == "missing-file" and not each.line else each
                for each in deck.problems
            ]
    return decks
