"""What d20 3.5 and Pathfinder blocks share: labelled clauses, a CR and two DCs."""

import re
from collections.abc import Iterator

from trapprint.importers.block import Block
from trapprint.importers.text.source import Source
from trapprint.model.clauses import mask_brackets
from trapprint.model.problems import Invalid

CR = r"CR:?\s?(?P<cr>\d{1,2}(?:\s?[/⁄–-]\s?\d{1,2})?(?!\d)\+?|[½⅓¼⅙⅛—–?-]|[Vv]aries|[Nn]one)"
LONGEST_BLOCK = 5000

_NO_VALUE = ("", "—", "–", "-", "?", "none", "n/a")
_DETECT, _DISARM = (
    re.compile(rf"(?i)\b(?:{skill})(?::? ?DC(?![a-z]):?|:|(?= ?[\d—–]| none| n/a)) ?")
    for skill in ("Search|Perception", "Disable Device")
)
_DC_END = re.compile(
    r"[;,]|\.(?: |$)|$| (?=(?i:Disable Device|Search DC|Perception DC|Effects?\b)"
    r"|(?:Trigger|Reset|Bypass|Market Price|Cost|Note)\b)"
)


def rating(match: re.Match[str] | None) -> str | None:
    stated = re.sub(r"\s", "", (match and match["cr"]) or "").replace("⁄", "/")
    return None if stated.lower() in _NO_VALUE else stated


def take_dcs(words: str, block: Block) -> tuple[str, str]:
    """Sets the two DCs of `block`, and returns the words before them and after them.

    A bypass or a note may have DCs too. The trap's own are the two that stand side by side.
    """
    mask = mask_brackets(words)
    detects, disarms = (list(_dcs(pattern, mask)) for pattern in (_DETECT, _DISARM))
    pairs = [(one, other) for one in detects for other in disarms if _are_adjacent(one, other)]
    own_clause = [pair for pair in pairs if mask[: min(pair)[0]].rstrip()[-1:] in ";,."]
    detect, disarm = next(
        iter(own_clause or pairs),
        (_first_own_clause(detects, mask), _first_own_clause(disarms, mask)),
    )
    spans = sorted(filter(None, (detect, disarm)))
    if not spans:
        raise Invalid(f"has no {block.game.detect} DC and no {block.game.disarm} DC")
    block.detect, block.disarm = (
        span and _dc(words[span[1] : span[2]]) for span in (detect, disarm)
    )
    skills = ((block.game.detect, detect), (block.game.disarm, disarm))
    block.lacks += [f"{skill} DC" for skill, span in skills if not span or span[1] == span[2]]
    between = words[spans[0][2] : spans[-1][0]]
    return f"{words[: spans[0][0]]};{between}", words[spans[-1][2] :].lstrip(" .;,")


Span = tuple[int, int, int]  # where a DC's label starts, its value starts, and its value ends


def _dcs(label: re.Pattern[str], mask: str) -> Iterator[Span]:
    for match in label.finditer(mask):
        if end := _DC_END.search(mask, match.end()):
            yield match.start(), match.end(), end.start()


def _are_adjacent(one: Span, other: Span) -> bool:
    return 0 <= max(one, other)[0] - min(one, other)[2] <= 3


def _first_own_clause(spans: list[Span], mask: str) -> Span | None:
    return next((span for span in spans if mask[: span[0]].rstrip()[-1:] in ";,"), None)


def _dc(words: str) -> int | str | None:
    words = words.strip()
    if words.lower() in _NO_VALUE:
        return None
    return int(words) if re.fullmatch(r"[0-9]{1,3}", words) else words


def block_end(
    source: Source, start: int, limit: int, label: re.Pattern[str], last_part: re.Pattern[str]
) -> int:
    """The block ends before a line that has no `label` and does not continue the line above.

    Every block has a `last_part`. Until that is reached, nearly any line continues the block.
    """
    last, limit = source.index_at(start), min(limit, start + 2 * LONGEST_BLOCK)
    complete = last_part.search(source.text, start, limit)
    for index in source.indexes(start, limit)[1:]:
        end = source.lines[last].end
        has_last_part = bool(complete and complete.end() <= end)
        is_labelled = label.match(source.text, source.lines[index].start)
        if not (is_labelled or _continues(source, last, source.text[start:end], has_last_part)):
            break
        last = index
    return min(limit, source.lines[last].end)


def _continues(source: Source, index: int, so_far: str, has_last_part: bool) -> bool:
    line, below = source.lines[index : index + 2]
    if below.heading:
        return False
    if line.text.endswith((";", ",", ":")):
        return True
    if below.after_gap:
        return below.starts_mid_sentence and not line.ends_sentence
    if re.search(r"\b(?:Price|Cost):[^:]{0,80}\.$", so_far[-100:]):
        return below.starts_mid_sentence
    if below.starts_mid_sentence or so_far.count("(") > so_far.count(")"):
        return True
    if not has_last_part:
        return not (line.ends_sentence and source.looks_like_heading(index + 1))
    is_finished = line.ends_sentence or line.text.endswith(")")
    if source.looks_like_heading(index + 1) and (is_finished or not source.may_wrap(index)):
        return line.text.endswith("DC")
    return not is_finished or source.may_wrap(index)
