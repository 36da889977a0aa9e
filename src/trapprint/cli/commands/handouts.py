from trapprint.cli import parameters
from trapprint.cli.trap_forms import form_command

command = form_command(
    "handouts",
    "handout",
    """Write DIR/<deck>-handouts.pdf: a card for the players from each trap.

    It shows the trap's read-aloud text, and nothing that would give it away. A mark such as
    "S33" pairs it with the GM's card.
    """,
    [name for name in parameters.PRINT_OPTIONS if name != "trap_cards"],
)
