"""File names that a person can read, and that are safe on every system."""

import re
import unicodedata

_LONGEST = 150  # bytes, which leaves room for a number within every file system's 255
_SIGNS = (("[+](?=\\d)", " plus "), ("(?:−|(?<!\\w)-)(?=\\d)", " minus "), ("['’]", ""))


def slug(text: str) -> str:
    """Lower-case words of any script, joined by hyphens: "Tools +3" is tools-plus-3."""
    text = unicodedata.normalize("NFKC", text).casefold()
    for sign, word in _SIGNS:
        text = re.sub(sign, word, text)
    kept = "".join(each if unicodedata.category(each)[0] in "LMN" else " " for each in text)
    return "-".join(kept.split()).encode()[:_LONGEST].decode(errors="ignore").strip("-")


class Names:
    """Hands out each name once."""

    def __init__(self) -> None:
        self._taken: set[str] = set()

    def take(self, kind: str, text: str) -> str:
        """An unused name. It starts with `kind`, so a card called Con is legal on Windows."""
        name = wanted = slug(f"{kind} {text}")
        number = 1
        while name in self._taken:
            number += 1
            name = f"{wanted}-{number}"
        self._taken.add(name)
        return name
