"""What a build made."""

from dataclasses import dataclass, field
from pathlib import Path

from trapprint.model.problems import Problem


@dataclass(frozen=True)
class Output:
    """A file, with what to tell the GM about it."""

    path: Path
    content: bytes = field(repr=False)
    holds: str  # as in "108 cards on 12 sheets of A4"
    advice: str  # how to print or use it


@dataclass(frozen=True)
class BuildResult:
    outputs: list[Output] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)  # warnings and notes

    @property
    def files(self) -> list[Path]:
        return [output.path for output in self.outputs]
