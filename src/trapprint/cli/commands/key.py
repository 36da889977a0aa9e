from trapprint.cli import parameters
from trapprint.cli.trap_forms import form_command

command = form_command(
    "key",
    "key",
    """Write DIR/<deck>-key.pdf: every trap with all that is needed to run it, in two columns.

    Traps are in the order of their `room`. Those with none come last.
    """,
    parameters.PAGE_OPTIONS,
)
