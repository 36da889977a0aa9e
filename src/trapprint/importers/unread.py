"""What a GM is told of the text that no trap took."""

import re
from collections.abc import Iterator

from trapprint.importers.block import Block, Harm
from trapprint.importers.leftovers import Leftovers
from trapprint.importers.lifting import lift_numbers
from trapprint.model.problems import Problem, counted, first_few, listed

HINT = "mend it to match the traps around it, or type it into the deck by hand"
BOTH_DCS = r"(?:Search|Perception)\sDC\s?\d{1,3}[;,]\s?Disable\sDevice\sDC"
_SIGN_OF_A_BLOCK = re.compile(
    rf"(?m){BOTH_DCS}|[;,]\s?Disable\sDevice\sDC\s?\d|:\sCR\s?\d[\d/]*;|\btrigger;\s\w{{1,20}}\sreset\b"
    r"|^[A-Z][^\n.;]{0,80}(?i:trap)\s\(?CR\s?[\d/]{1,4}\)?$|^Type:?\s(?:mechanical|magic);"
    r"|^Trigger\s[^\n;]{1,60};\s(?:Reset|Duration)\b|^Detect\sand\sDisarm\.[^\n]{0,300}\bDC\s\d"
    r"|^(?:Mechanical|Magic|Simple|Complex)\strap(?:\s\(level[^\n]*)?$"
    r"|^(?:Mechanical|Magic)\strap\s[A-Z]|^(?i:deadly|nuisance)\s(?i:trap)\s\(Level"
    r"|^Stealth:?\s(?:DC\s\d|\+\d+\s\((?:trained|expert|master|legendary))|^Disable:?\s(?:\w+\s)?DC\s\d"
    r"|\bDC\s\d+\sto\s(?:disable|disarm)\b|^Countermeasures\b[^\n]{0,300}\s[^\n]{0,300}\bDC\s\d"
    r"|\bLevel\s\d+\s(?:Elite\s|Solo\s|Minion\s)?(?:Blaster|Obstacle|Warder|Lurker\sTrap)\b"
    r"|\bTrigger:[^\n]{0,300}\bDisarm:\s(?:\w+\s)?DC\s\d|^[LNC]?[GNE]\s(?:\w+\s)?haunt\b"
)
_OF_A_TRAP = re.compile(r"(?i)\b(?:the|this|a)\s(?:\w+\s)?trap\b|pressure\splate|trip\s?wire")
_NEAR, _LONGEST_PARAGRAPH = 4, 1500


def unread_traps(text: Leftovers) -> Iterator[Problem]:
    """One warning for each stretch of text that looks like a trap."""
    source = text.source
    signs = [(source.index_at(m.start()), m[0]) for m in _SIGN_OF_A_BLOCK.finditer(source.text)]
    signs += ((index, "") for index in _harmful_paragraphs(text))
    last = -2 * _NEAR
    for index, sign in sorted(signs):
        if index in text.used:
            last = -2 * _NEAR
            continue
        line = source.lines[index]
        is_new = line.after_gap or source.lines[index - 1].ends_sentence
        opens_one = line.is_item or line.cells or (is_new and "CR" in sign)
        is_apart = index - last > _NEAR or any(text.levels[last + 1 : index + 1])
        if is_apart or (index != last and opens_one):
            message = (
                "this looks like a trap, but not in a form that can be read, so it is left out"
            )
            yield source.place(line.start).warning("unread-trap", message, HINT)
        last = index


def _harmful_paragraphs(text: Leftovers) -> Iterator[int]:
    """The first line of each that speaks of a trap, and has damage and a save or an attack."""
    source = text.source
    for section in text.sections():
        starts = [
            index
            for index in section
            for line in [source.lines[index]]
            if index == section[0] or line.after_gap or line.is_item or line.cells
        ]
        is_named = text.title(section[0]).lower().endswith("trap")
        for first, after in zip(starts, [*starts[1:], section.stop], strict=True):
            line = source.lines[first]
            words, harm = source.words(line.start, source.lines[after - 1].end), Harm()
            is_listed = (line.is_item or line.cells or words[0].isdigit()) and text.is_about_traps(
                first
            )
            if len(words) < _LONGEST_PARAGRAPH and (
                is_named or is_listed or _OF_A_TRAP.search(words)
            ):
                lift_numbers(harm, words)
                if harm.damage and (harm.save or harm.attack):
                    yield first


def lost_numbers(typed: str, block: Block) -> Iterator[Problem]:
    """A last guard: each DC and each roll of a trap's text must be somewhere in its fields."""
    kept = set(re.findall(r"\d*d\d+|\d+", block.words))
    stated = re.finditer(r"\bDC (\d+)\b|\b(\d+d\d+)\b", typed)
    if lost := dict.fromkeys(each[0] for each in stated if (each[1] or each[2]) not in kept):
        message = f'"{block.name}" was not read whole: it has lost {listed(lost)}'
        yield block.place.warning("missing-part", message, "add it in the imported deck")


def other_text_note(text: Leftovers) -> Iterator[Problem]:
    """A heading on its own is not worth a note."""
    lines = text.source.lines
    runs = [run for run in text.runs() if not all(lines[at].heading for at in run)]
    ranges = ["-".join(dict.fromkeys(str(lines[at].number) for at in (r[0], r[-1]))) for r in runs]
    if runs:
        count = counted(sum(map(len, runs)), "line")
        places = first_few([*dict.fromkeys(ranges)], more="more places")
        message = f"left out {count} of other text, at {places}"
        hint = "if any of it belongs to a trap, add it to that trap's `text`"
        yield text.source.place(lines[runs[0][0]].start).note("other-text", message, hint)
