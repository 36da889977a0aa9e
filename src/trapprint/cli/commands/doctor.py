import platform
from collections.abc import Callable
from importlib.metadata import version

import click

from trapprint.files import bundled
from trapprint.model.problems import NOWHERE, DeckError


@click.command("doctor")
@click.option(
    "--install", is_flag=True, help="If Pango is missing, download it into trapprint's own folder."
)
def command(install: bool) -> None:
    """Test each thing that a build needs, and say how to install any that is missing."""
    from trapprint.cli.setup import installing
    from trapprint.render.cache_folder import cache_file
    from trapprint.render.weasy.pango import can_subset_quickly

    if install and not installing.has_pango():
        installing.install_pango(click.echo)
    click.echo(f"trapprint {version('trapprint')}, Python {platform.python_version()}")
    tests: dict[str, Callable[[], str]] = {
        "Bundled files": _bundled_files,
        "Pango": _pango,
        "A test card": _test_card,
    }
    for name, test in tests.items():
        try:
            click.echo(f"ok       {name}: {test()}")
        except DeckError as error:
            problem = error.problems[0]
            click.echo(f"missing  {name}: {problem.message}\n         to fix: {problem.hint}")
            raise SystemExit(1) from None
    if not can_subset_quickly():
        click.echo("slow     HarfBuzz-subset is missing; on Debian it is libharfbuzz-subset0")
    click.echo(f"Typeset cards are kept in {cache_file()}, which is safe to delete.")
    click.echo("Everything that a build needs is here.")


def _bundled_files() -> str:
    for folder in (bundled.DECKS, bundled.FONTS, bundled.LANGUAGES, bundled.TEMPLATES):
        if not folder.is_dir():
            message = f"{folder} is not there"
            raise DeckError([NOWHERE.error("missing-file", message, "install trapprint again")])
    return f"{len(bundled.decks())} decks and {len(bundled.icons()):,} icons"


def _pango() -> str:
    from trapprint.render.weasy.pango import own_pango, require_pango

    require_pango()
    return f"loaded by WeasyPrint {version('weasyprint')}, from {own_pango() or 'the system'}"


def _test_card() -> str:
    from trapprint.cli.setup.trial import set_test_card

    set_test_card()
    return "typeset in the bundled fonts"
