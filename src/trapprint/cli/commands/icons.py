import click

from trapprint.files import bundled


@click.command("icons", short_help="List the bundled icons.")
@click.argument("word", default="")
def command(word: str) -> None:
    """List the bundled icons, or those with WORD in their names.

    Use one as `icon: wolf-trap`, or in text as :wolf-trap:.
    """
    names = [name for name in sorted(bundled.icons()) if word.lower() in name]
    if names:
        click.echo("\n".join(names))
    else:
        click.echo(f'No icon has "{word}" in its name. An image file works too.', err=True)
