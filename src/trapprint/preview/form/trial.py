"""Reads the form's YAML as a deck file is read, so that the two can't disagree."""

from collections.abc import Iterator
from dataclasses import dataclass

from trapprint.formats.yaml_file import parse_yaml
from trapprint.formats.yaml_writer import to_yaml
from trapprint.loader.dressing import dressed
from trapprint.loader.known_keys import deck_keys
from trapprint.model.located import Pairs
from trapprint.model.piece import Design, Piece
from trapprint.model.problems import NOWHERE, Problem, errors, in_order
from trapprint.preview.card_game import rules_of
from trapprint.preview.editing.deck_text import Named
from trapprint.preview.form.entries import TrapForm
from trapprint.preview.reporting import shown
from trapprint.render.preflight import preflight
from trapprint.systems.card_game import TRAPS
from trapprint.systems.card_game.trap import Trap
from trapprint.systems.contract import Entries
from trapprint.validation.base import Reading
from trapprint.validation.deck import Deck

FILE, UNNAMED = "form", "Unnamed Trap"

# The checks' own hints speak of lines in a file. Each of these has its field, and a hint for it.
_IN_THE_FORM = {
    "no-name": ("name", "type one under Name"),
    "missing-key": ("difficulty", "fill in Difficulty: 10 is very easy, 20 normal and 40 nasty"),
    "no-concealment": ("conceal", "fill in Concealment, the DC to Spot or Search for it"),
    "too-few-paths": ("paths", "tick at least one Path"),
    "thin-trap": ("paths", "tick another Path, unless you mean it to have so few"),
    "paths-derived": ("paths", "tick or untick a Path to choose your own"),
    "unknown-guard": ("bypass_guard", "check its spelling, or add that trap to the deck too"),
}


@dataclass(frozen=True)
class Trial:
    yaml: str
    entry: Named
    trap: Trap | None  # None if a field can't be read
    pieces: list[Piece]
    problems: list[Problem]

    def problem_json(self, problem: Problem) -> dict[str, object]:
        """A problem for the page, with its field and the number of that field's Type."""
        key = (problem.source or "").strip().removeprefix("- ").partition(":")[0]
        field, hint = _IN_THE_FORM.get(problem.code, (key.replace(" ", "_"), problem.hint))
        starts = list(self._type_lines())
        kind = max(0, sum(line <= (problem.line or 0) for line in starts) - 1)
        return shown(problem) | {"hint": hint, "field": field, "type": kind, "file": None}

    def _type_lines(self) -> Iterator[int]:
        in_types = False
        for number, line in enumerate(self.yaml.split("\n"), 1):
            depth = len(line) - len(line.lstrip())
            if depth == 4:
                in_types = line.strip() == "types:"
            elif in_types and depth == 6:
                yield number


def try_out(form: TrapForm, deck: Deck | None) -> Trial:
    """The trap as it would be in `deck`: beside its traps, and in its design."""
    text = to_yaml({"traps": {form.title or UNNAMED: form.as_typed()}})
    problems: list[Problem] = []
    (root,) = parse_yaml(text, FILE, problems, deck_keys())
    traps = root.pairs[0][1] if isinstance(root, Pairs) else None
    assert isinstance(traps, Pairs)
    name, body = traps.pairs[0]
    trap = TRAPS.model.read(body, Reading(problems, rules=rules_of(deck)), name)
    is_read = not errors(problems)

    pieces: list[Piece] = []
    if is_read:
        entries = Entries([*(deck.entries if deck else ()), trap])
        own = [each for each in deck.pieces if each.origin.file == deck.file] if deck else []
        design = own[0].design if own else Design()
        pieces = [dressed(piece, design) for piece in TRAPS.pieces(trap, entries)]
        unprintable = preflight(pieces)
        problems += [*TRAPS.checks(trap, entries), *unprintable]
        pieces = [] if errors(unprintable) else pieces
    if not form.title:
        problems.insert(0, NOWHERE.error("no-name", "the trap has no name", "give it one"))
    return Trial(text, Named(name, body), trap if is_read else None, pieces, in_order(problems))
