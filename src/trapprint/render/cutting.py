"""Where to cut a flow in two, so that its first part fits on a face. Nothing here lays out."""

from typing import NamedTuple

from trapprint.model.piece import Row
from trapprint.render.draft import Flow, Layout
from trapprint.render.markup import Paragraph

LEAST_FILL = 0.3  # of a face: sooner than leave it emptier, a paragraph is split
_LINE = 40  # letters: about the room that starting a new line takes
_FEW_WORDS = 20  # letters


class Cut(NamedTuple):
    item: int  # the first that goes on to the next face, whole or in part
    staying: int  # how much of its ink stays behind


def bulk(flow: Flow) -> int:
    """About how much room a flow takes, in letters."""
    return sum(map(_bulk, flow))


def _bulk(item: Paragraph | Row) -> int:
    values = [item.plain] if isinstance(item, Paragraph) else item.values()
    text = "".join(value for value in values if isinstance(value, str))
    return len(text) + _LINE * (1 + text.count("\n"))


def opening(flow: Flow, wanted: int) -> Flow:
    """A start of the flow with at least the `wanted` bulk. It is all, if that is not far more."""
    count, total = 0, 0
    for item in flow:
        count += total < wanted
        total += _bulk(item)
        if total > 2 * wanted:
            break
    else:
        return flow
    last = flow[count - 1]
    if isinstance(last, Paragraph) and _bulk(last) > wanted:
        head, _ = last.split(last.ink * wanted // _bulk(last))
        last = head if head.ink else last
    return (*flow[: count - 1], last)


def cut_at_foot(flow: Flow, layout: Layout, whole_paragraphs: bool) -> Cut | None:
    """The cut before the first line that is too low. None if the layout shows no such line."""
    lines = [line for line in layout.lines if line.item < len(flow)]
    if not lines or not layout.too_low:  # a GM's template may strip the marks from the text
        return None
    foot = lines[-1].bottom - layout.too_low + 0.01
    first = next((index for index, line in enumerate(lines) if line.bottom > foot), len(lines) - 1)
    item = lines[first].item
    own_lines = [line for line in lines if line.item == item]
    fits_alone = own_lines[-1].bottom - own_lines[0].top <= foot - lines[0].top
    leaves_enough = own_lines[0].top - lines[0].top >= LEAST_FILL * (foot - lines[0].top)
    if whole_paragraphs and item > 0 and fits_alone and leaves_enough:
        return Cut(item, 0)
    staying = sum(line.ink for line in lines[:first] if line.item == item)
    return Cut(item, max(0, min(staying, _ink(flow[item]) - 1)))


def all_cuts(flow: Flow) -> list[Cut]:
    """In order: a cut between any two items, and every few words within a paragraph."""
    return [
        Cut(index, staying)
        for index, item in enumerate(flow)
        for staying in range(0, max(1, _ink(item)), _FEW_WORDS)
    ][1:]


def in_two(flow: Flow, cut: Cut) -> tuple[Flow, Flow]:
    """What stays and what goes on. An item that keeps with the next goes on with it."""
    index, item = cut.item, flow[cut.item]
    if cut.staying and isinstance(item, Paragraph):
        head, tail = item.split(cut.staying)
        if head.ink:
            return (*flow[:index], head), (tail, *flow[index + 1 :])
    start = index
    while start and _keeps_with_next(flow[start - 1]):
        start -= 1
    index = start or index  # what can't be kept together even on a face of its own is split
    return flow[:index], flow[index:]


def _ink(item: Paragraph | Row) -> int:
    return item.ink if isinstance(item, Paragraph) else 1


def _keeps_with_next(item: Paragraph | Row) -> bool:
    return item.keep_with_next if isinstance(item, Paragraph) else bool(item.get("keep_with_next"))
