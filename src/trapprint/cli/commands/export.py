import os
from dataclasses import fields as fields_of
from pathlib import Path
from typing import Any

import click

from trapprint.cli import parameters
from trapprint.cli.report import progress_bar, summarise
from trapprint.export.formats import Format, find_format, formats
from trapprint.files import bundled
from trapprint.model.problems import Invalid, listed
from trapprint.validation import fields
from trapprint.validation.options import PrintOptions

_EVERY_FORMAT_TAKES = ("card", "theme", "language", "trap_cards")


def _format(ctx: click.Context, parameter: click.Parameter, typed: str) -> Format:
    with parameters.as_bad_parameter():
        return find_format(typed)


def _background(ctx: click.Context, parameter: click.Parameter, typed: str | None) -> str | None:
    if typed is None:
        return None
    with parameters.as_bad_parameter():
        return "none" if fields.means_none(typed) else fields.color(typed)


def _refuse_unused_options(format: Format, given: dict[str, Any]) -> None:
    """An option that the format would ignore is a mistake."""
    for name in given:
        if name not in (*_EVERY_FORMAT_TAKES, *format.takes):
            takers = listed(each.name for each in formats().values() if name in each.takes)
            raise click.UsageError(f"--{name.replace('_', '-')} is for {takers}, not {format.name}")


class _FormatFirst(click.Command):
    """A deck in the format's place would be taken for a shop's preset, or for a misspelling."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        first, second = [*args, "", ""][:2]
        is_deck = first not in formats() and (first in bundled.decks() or os.path.isfile(first))  # noqa: PTH113 (Path.is_file can raise)
        if is_deck and (not second or (second in formats() and not os.path.exists(second))):  # noqa: PTH110
            deck = f'"{first}"' if " " in first else first
            example = f"trapprint export {second or 'png'} {deck}"
            raise click.UsageError(f"give the format and then the deck, as in: {example}", ctx)
        return super().parse_args(ctx, args)


@click.command("export", cls=_FormatFirst)
@click.argument("format", metavar="FORMAT", callback=_format)
@parameters.decks_argument()
@parameters.output_options()
@parameters.only_option
@parameters.print_options([*_EVERY_FORMAT_TAKES, "bleed", "backs"])
@click.option("--dpi", type=click.IntRange(30, 1200), help="png, foundry. Default: 300.")
@click.option(
    "--corners",
    type=click.Choice(["square", "round"], case_sensitive=False),
    help="Default: square for png, round for foundry.",
)
@click.option("--cmyk", is_flag=True, default=None, help="pages: write PDF/X-1a, for a press.")
@click.option(
    "--profile",
    metavar="FILE.icc",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="drivethrucards, pages: the printer's own CMYK profile.",
)
@click.option(
    "--proof",
    is_flag=True,
    default=None,
    help="Shops: draw the cut and the safe zone. For a PDF, also show its colours in CMYK.",
)
@click.option("--base-url", metavar="URL", help="tts, foundry: where the images will be hosted.")
@click.option("--width", type=click.IntRange(400, 4000), help="showcase, in pixels. Default: 1800.")
@click.option(
    "--background", metavar="COLOR", callback=_background, help="showcase: a colour, or none."
)
@parameters.cache_option
@parameters.verbose_option
def command(
    format: Format,
    decks: tuple[str, ...],
    allow_folders: tuple[str, ...],
    out: Path,
    only: tuple[str, ...],
    force: bool,
    cache: bool,
    verbose: bool,
    **options: Any,
) -> None:
    """Write each DECK's cards to DIR/<deck>-<format>, in place of its last such export.

    \b
    FORMAT is one of:
      png               an image for each front and back
      pages             a PDF with one card a page; takes --bleed, --backs and --cmyk
      drivethrucards    a PDF/X-1a file in CMYK for DriveThruCards
      gamecrafter       images for The Game Crafter
      makeplayingcards  images for MakePlayingCards
      my-shop.yaml      images for another shop, from its preset file
      tts               sheets and a saved object for Tabletop Simulator
      foundry           a deck file and images for Foundry VTT
      showcase          a picture of a fanned hand
    """
    given = {name: value for name, value in options.items() if value is not None}
    _refuse_unused_options(format, given)
    if "base_url" in given:
        try:
            format.check_base_url(given["base_url"])
        except Invalid as fault:
            raise click.BadParameter(fault.hint, param_hint="--base-url") from None

    from trapprint.builder.exporting import export
    from trapprint.export.job import Settings

    settings = Settings(
        **{f.name: given.pop(f.name) for f in fields_of(Settings) if f.name in given}
    )
    loaded = parameters.load_all(decks, allow_folders)
    with progress_bar("Exporting") as progress:
        result = export(
            format, loaded, out, PrintOptions.of(given), settings, only, force, progress, cache
        )
    summarise(result, verbose)
