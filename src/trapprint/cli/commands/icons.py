import click


@click.command("icons")
@click.argument("word", default="")
@click.argument("more_words", nargs=-1, metavar="[WORD]...")
@click.option("--authors", is_flag=True, help="Say who drew each.")
def command(word: str, more_words: tuple[str, ...], authors: bool) -> None:
    """List the icons that have every WORD in their names, or with no WORD all of them.

    They are those of game-icons.net. Use one as `icon: wolf-trap`, or in text as :wolf-trap:.
    """
    from trapprint.files import bundled
    from trapprint.files.icons import icon_hint, search_icons
    from trapprint.model.problems import listed

    typed = " ".join((word, *more_words))
    lines = names = search_icons(typed)
    if not names:
        hint = icon_hint(typed, (), "try another word. An image file works too.")
        click.echo(f'No icon has "{typed}" in its name; {hint}', err=True)
        return
    if authors:
        width, icons = max(map(len, names)), bundled.icons()
        lines = [f"{name:{width}}  {listed(icons[name].authors) or 'trapprint'}" for name in names]
    click.echo("\n".join(lines))
