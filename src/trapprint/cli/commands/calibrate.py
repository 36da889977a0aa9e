from pathlib import Path

import click

from trapprint.cli import parameters
from trapprint.cli.report import summarise
from trapprint.files.languages import find_language
from trapprint.validation.options import PrintOptions


@click.command("calibrate")
@parameters.output_options()
@parameters.print_options(["paper", "card", "margin", "gap", "backs", "offset", "language"])
def command(out: Path, force: bool, **options: object) -> None:
    """Write DIR/calibration.pdf, one leaf to print on both sides.

    Held to the light, it shows your printer's flip edge, its scale error and the --offset to
    type. Give that --offset here to test it: the leaf should then read the same number again.
    Give the options that you build with: if they turn the page, the leaf is turned too.
    """
    from trapprint.builder.building import deliver
    from trapprint.builder.result import Output
    from trapprint.imposition.calibration import calibration_leaf
    from trapprint.render.language_checks import check_language

    given = PrintOptions.of(options)
    language = find_language(given.language, ()) if given.language else None
    problems = list(check_language(language)) if language else []
    pdf = calibration_leaf(given, language)
    advice = "Print it at 100% on both sides of plain paper, and follow the three steps on it."
    summarise(deliver([Output(out / "calibration.pdf", pdf, "1 leaf", advice)], problems, force))
