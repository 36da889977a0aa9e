"""What other systems' shells do to an argument, and those of Windows leave to the program."""

import glob
import os
from collections.abc import Sequence
from pathlib import Path

ON_WINDOWS = os.name == "nt"


def with_home_folder(arguments: Sequence[str]) -> list[str]:
    return [
        os.path.expanduser(each) if ON_WINDOWS and each[:2] in ("~", "~/", "~\\") else each  # noqa: PTH111
        for each in arguments
    ]


def matching_files(names: Sequence[str]) -> tuple[str, ...]:
    """`names`, with the files in place of each such as `*.yaml`. One that matches none stays."""
    found: list[str] = []
    for name in names:
        is_pattern = ON_WINDOWS and not os.path.lexists(name)
        matches = glob.glob(name, recursive=True) if is_pattern else []  # noqa: PTH207
        # Excel keeps a lock file beside each workbook that is open.
        found += sorted(each for each in matches if not Path(each).name.startswith("~$")) or [name]
    return tuple(found)
