"""Takes a stat block's `disarm` and `countermeasures` apart, into a check and a few words each."""

import re
from dataclasses import replace
from itertools import pairwise

from trapprint.model.clauses import mask_brackets
from trapprint.systems.conversion import effects
from trapprint.systems.conversion.profile import Roll, edge_of
from trapprint.systems.conversion.prose import as_sentence
from trapprint.systems.conversion.scales import Gauge

_RANK = re.compile(r"(?i) ?\((?:untrained|trained|expert|master|legendary)\)")

_BETWEEN = re.compile(
    r"\n+|(?<=\.) (?=[A-Z*])|(?:[;,] or|[;,]| or) (?=\**(?:DC ?\d|\w+ DC ?\d)|\w[\w’' ]{0,30}: DC)"
)
_LONGEST_WAY = 80  # characters
# What stands before and after the check, in each form that a way is written in.
_FORMS = (
    (r"(?:[^:]{1,40}: )?(?:[Aa]n? (?:successful )?)?", r"(?: check)?(?:[:,]? to |: )(?P<way>.+)"),
    (r"(?:[^:]{1,40}: )?", r"(?: check)?(?: \((?P<way>.+)\))?"),
    (r"(?P<way>.+?)(?: \(|,| with an?)? ?", r"(?: check)?\)?"),
    (r"[Aa]n? (?:successful )?", r"(?: check)? (?P<verb>\w+s)(?P<way> .+)"),
)


def read_ways(text: str, gauge: Gauge) -> tuple[list[Roll], str]:
    """The ways in `text`, and the rest of it, which stays prose."""
    ways, rest = [], []
    gaps = [gap.span() for gap in _BETWEEN.finditer(mask_brackets(text))]
    for (_, start), (end, _) in pairwise([(0, 0), *gaps, (len(text), 0)]):
        part = text[start:end].strip()
        if way := _way(_RANK.sub("", effects.unmarked(part)).strip("- .;"), gauge):
            ways.append(replace(way, rank="".join(_RANK.findall(part)[:1])))
        elif part:
            rest.append(part)
    return ways, " ".join(map(as_sentence, rest)) if ways else text


def _way(text: str, gauge: Gauge) -> Roll | None:
    found = list(effects.checks(text))
    if len(found) != 1 or not found[0].name or len(text) > 3 * _LONGEST_WAY:
        return None
    (start, end), edge = found[0].span, edge_of(gauge, "disarm", found[0].dc)
    # Words before a colon are the way, unless words follow the check too; then they name a part.
    if text[:start].endswith(": ") and text[end:] in ("", " check"):
        text, start, end = f"{text[start:end]}: {text[: start - 2]}", 0, end - start
    for before, after in _FORMS:
        if form := re.fullmatch(f"{before}\0{after}", f"{text[:start]}\0{text[end:]}"):
            verb = form.groupdict().get("verb") or ""
            way = re.sub(r"(?<=[hxs])es$|s$", "", verb) + (form["way"] or "")
            if len(way) <= _LONGEST_WAY:
                return Roll(found[0].name, edge, way[:1].upper() + way[1:])
    return None
