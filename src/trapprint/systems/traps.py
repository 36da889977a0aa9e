"""What the traps of every system have."""

from typing import Annotated, Any, ClassVar

from pydantic import Field

from trapprint import fields
from trapprint.fields import Paragraphs
from trapprint.piece import Prose
from trapprint.systems.illustrated import Illustrated


class AnyTrap(Illustrated):
    group = "trap"
    system: ClassVar[str]
    SPELLINGS = {**Illustrated.SPELLINGS, "clue": "clues"}

    read_aloud: Paragraphs = Field("", description="What the GM reads to the players.")
    clues: Annotated[tuple[str, ...], fields.list_of(fields.text, commas=False)] = Field(
        (), description="What a sharp player could notice: one clue, or a list."
    )

    def prose(self) -> list[Prose]:
        read_aloud = [Prose(self.read_aloud, role="aloud")] if self.read_aloud else []
        return [*read_aloud, *(Prose(clue, lead="Clue") for clue in self.clues), *super().prose()]

    def as_json(self) -> dict[str, Any]:
        return super().as_json() | {"system": self.system}
