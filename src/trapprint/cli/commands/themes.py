from pathlib import Path
from string import Template

import click

from trapprint.cli import parameters
from trapprint.cli.deck_files import refuse_to_replace
from trapprint.files.bundled import TEMPLATES
from trapprint.files.themes import SETTINGS, Theme, themes
from trapprint.files.writing import write_together
from trapprint.model.located import plain_key
from trapprint.validation.own_theme import bundled_name


@click.command("themes")
@click.option(
    "--copy",
    type=(str, click.Path(file_okay=False, path_type=Path)),
    metavar="NAME DIR",
    help="Start a theme of your own from NAME, in the folder DIR.",
)
@parameters.force_option
def command(copy: tuple[str, Path] | None, force: bool) -> None:
    """List the bundled themes. Use one as `theme: woodcut`, or with --theme woodcut.

    A copy is a folder whose theme.yaml has the colours and fonts, ready to change.
    """
    if not copy:
        width = max(map(len, themes()))
        click.echo("\n".join(f"{name:{width}}  {it.about}" for name, it in themes().items()))
        return
    name, folder = copy
    with parameters.as_bad_parameter():
        theme = themes()[bundled_name(name)]
    files = {
        folder / SETTINGS: _settings_of(theme).encode(),
        folder / "style.css": (TEMPLATES / "own-theme.css").read_bytes(),
    }
    for path in files:
        refuse_to_replace(path, force)
    write_together(files)
    # A bundled theme's name always means that theme.
    typed = f"./{folder}" if _is_bundled(str(folder)) else str(folder)
    click.echo(f'Wrote {folder / SETTINGS}. Edit it, then build with: --theme "{typed}"')


def _is_bundled(name: str) -> bool:
    known = (each for theme in themes().values() for each in (theme.name, *theme.other_names))
    return plain_key(name) in map(plain_key, known)


def _settings_of(theme: Theme) -> str:
    values = {role: path.name for role, path in theme.fonts.items()}
    values |= {name: f'"{color}"' if color else "none" for name, color in theme.colors.items()}
    blank = Template((TEMPLATES / "own-theme.yaml").read_text("utf-8"))
    return blank.substitute({plain_key(key): it for key, it in values.items()}, extends=theme.name)
