"""The one-line notation: `Dart Storm (10'R): TN 15/TN 25; +6 Darts (2); notes`."""

import re
from dataclasses import dataclass

from trapprint.model.phrases import joined
from trapprint.model.problems import Invalid

EXAMPLE = "TN 20/TN 25; +15 Arrow (6); notes"

_SIZE = r"(\d{1,4}) ?(?:['’‘′´`]|-?(?:ft\.?|feet|foot))(?: ?(R|radius))?"
_TARGETS = r"(?:TN ?)?(\d{1,3}) ?/ ?(?:TN ?)?(\d{1,3})"
_ATTACK = re.compile(r"([-+−–]) ?(\d{1,3}) ?([^\d ].*?) ?\( ?(\d{1,4}) ?\)\.?")


@dataclass(frozen=True)
class Attack:
    """A trap's attack. With no bonus and no damage it is free text, as for a poison."""

    name: str
    bonus: int | None = None
    damage: int | None = None

    @property
    def shown(self) -> str:
        bonus = "" if self.bonus is None else f"{self.bonus:+d}"
        return joined([bonus, self.name, "" if self.damage is None else f"({self.damage})"], " ")

    def __str__(self) -> str:
        return str(self.shown)


@dataclass(frozen=True)
class Notation:
    name: str
    size: str | None  # as in 20' or 10'R
    detect: int
    disarm: int
    attack: Attack | None
    notes: str = ""

    def __str__(self) -> str:
        parts = [f"TN {self.detect}/TN {self.disarm}", str(self.attack or "none"), self.notes]
        size = f" ({self.size})" if self.size else ""
        return f"{self.name}{size}: {'; '.join(filter(None, parts))}"


def read_size(text: str) -> str:
    match = re.fullmatch(_SIZE, _spaced(text), re.IGNORECASE)
    if not match:
        raise Invalid(f'"{text}" is not a size', "write it as 20 ft, or 10 ft radius")
    return f"{int(match[1])}'{'R' if match[2] else ''}"


def split_size(title: str) -> tuple[str, str | None]:
    """A name, and the size in brackets after it."""
    match = re.fullmatch(rf"(.+?) ?\( ?({_SIZE}) ?\)", _spaced(title), re.IGNORECASE)
    return (match[1], read_size(match[2])) if match else (_spaced(title), None)


def read_attack(text: str) -> Attack | None:
    text = _spaced(text)
    if match := _ATTACK.fullmatch(text):
        sign, bonus, name, damage = match.groups()
        return Attack(name, int(bonus) * (1 if sign == "+" else -1), int(damage))
    if re.match(r"[-+−–]? ?\d+ ", text) and not re.match(r"\d+ [^(]*$", text):
        hint = "write the signed bonus, the name and the damage in brackets: +15 Arrow (6)"
        raise Invalid(f'"{text}" is not an attack', hint, "bad-notation")
    return None if text.lower() in ("", "none", "-") else Attack(text)


def is_whole_line(text: str) -> bool:
    return bool(re.search(rf": ?{_TARGETS}", _spaced(text), re.IGNORECASE))


def read_notation(line: str) -> Notation:
    """Raises Invalid."""
    match = re.fullmatch(
        rf"(.+?) ?: ?{_TARGETS} ?(?:[;,] ?([^;]*)(?:; ?(.*))?)?", _spaced(line), re.IGNORECASE
    )
    if not match:
        hint = f"write it as `Name: {EXAMPLE}`, or give `detect` and `disarm` as fields"
        raise Invalid("this is not the one-line notation", hint, "bad-notation")
    title, detect, disarm, attack, notes = match.groups()
    return Notation(
        *split_size(title), int(detect), int(disarm), read_attack(attack or ""), notes or ""
    )


def _spaced(text: str) -> str:
    """Pasted lines have no-break spaces, and may be wrapped."""
    return " ".join(text.split())
