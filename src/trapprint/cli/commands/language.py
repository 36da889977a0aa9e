from pathlib import Path

import click

from trapprint.cli import parameters
from trapprint.files.languages import bundled_languages, catalogs_of, find_language, read_tag
from trapprint.files.writing import write_together
from trapprint.model.problems import listed


@click.command("language")
@click.argument("code", required=False)
@click.option(
    "-o",
    "--out",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    default=".",
    metavar="DIR",
    help="The folder that your deck is in. Default: this one.",
)
def command(code: str | None, out: Path) -> None:
    """Write DIR/CODE.po, a catalog: every phrase that trapprint prints, to be translated.

    CODE is a language's, such as it or pt-BR. A deck in that folder uses the catalog when it says
    `language: CODE`, or is built with --language CODE. If the catalog is there already, new
    phrases are added and your translations are kept. With no CODE, it lists the bundled languages.
    """
    if code is None:
        click.echo(
            f"trapprint prints in {listed(bundled_languages())}. For another, give its code."
        )
        return
    from trapprint.files.catalogs import english, lacking, read_catalog, updated

    with parameters.as_bad_parameter():
        tag = read_tag(code)
    language = find_language(tag, [out.resolve()], out)
    is_there = language.own and language.own.path.stem.lower().replace("_", "-") == tag.lower()
    path = Path(language.own.name) if language.own and is_there else out / f"{tag}.po"
    # A new catalog starts from what is printed now, so that a GM can mend a word of it.
    start = next(iter(catalogs_of(language)), None)
    write_together({path: updated(tag, start)})
    left = len(lacking([read_catalog(path, str(path))]))
    click.echo(
        f"{'Updated' if is_there else 'Wrote'} {path}: {len(english()):,} phrases, "
        f"{left:,} of them still to translate.\n"
        f"Open it in a text editor, fill in each msgstr, and build with --language {tag}.",
        err=True,
    )
