from trapprint.cli import parameters
from trapprint.cli.trap_forms import form_command

command = form_command(
    "kit",
    "kit",
    """Write DIR/<deck>-kit.pdf: all that is needed to lay each trap on the table.

    A kit has the Concealment card, each Type with its five Paths or Vacants, the GM's card, and
    the players' handout. With one Type, that is nine cards: one sheet.
    """,
    parameters.PRINT_OPTIONS,
)
