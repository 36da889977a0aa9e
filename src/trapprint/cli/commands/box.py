from pathlib import Path

import click

from trapprint.cli import parameters
from trapprint.cli.report import progress_bar, summarise
from trapprint.model.problems import Invalid
from trapprint.model.sizes import read_length
from trapprint.validation.options import PrintOptions

_THINNEST, _THICKEST = 0.05, 3


def _thickness(ctx: click.Context, parameter: click.Parameter, typed: str) -> float:
    try:
        thickness = read_length(typed)
    except Invalid as fault:
        raise click.BadParameter(f"{fault.message}; give millimetres, as in 0.3") from None
    if not _THINNEST <= thickness <= _THICKEST:
        raise click.BadParameter(
            f"one card is {_THINNEST} to {_THICKEST} mm thick; measure a stack, and divide"
        )
    return thickness


@click.command("box")
@parameters.decks_argument()
@parameters.output_options()
@click.option(
    "--thickness",
    default="0.32",
    metavar="MM",
    callback=_thickness,
    help="Of one card, without a sleeve. Default: 0.32, a playing card.",
)
@click.option("--sleeved", is_flag=True, help="Make room for a sleeve on each card.")
@click.option(
    "--count", type=click.IntRange(1, 5000), help="Make room for this many cards. Default: all."
)
@click.option("--piles", is_flag=True, help="A box for each pile: cards with one back, or traps.")
@parameters.print_options(["paper", "card", "margin", "theme", "language", "trap_cards"])
@parameters.only_option
@parameters.cache_option
@parameters.verbose_option
def command(
    decks: tuple[str, ...],
    allow_folders: tuple[str, ...],
    out: Path,
    force: bool,
    thickness: float,
    sleeved: bool,
    count: int | None,
    piles: bool,
    only: tuple[str, ...],
    cache: bool,
    verbose: bool,
    **options: object,
) -> None:
    """Write DIR/<deck>-box.pdf: a tuck box to cut, fold and glue.

    A box that is too big for one sheet comes in two halves. If those are too big too, each pile
    gets a box of its own.
    """
    if count and piles:
        raise click.UsageError("--count sizes one box, so it can't go with --piles")

    from trapprint.builder.boxing import Packing, build_boxes

    loaded = parameters.load_all(decks, allow_folders)
    packing = Packing(thickness, sleeved, count, piles)
    with progress_bar() as progress:
        result = build_boxes(
            loaded, out, PrintOptions.of(options), packing, only, force, progress, cache
        )
    summarise(result, verbose)
