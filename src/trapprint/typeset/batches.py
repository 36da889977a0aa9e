"""Typesets each distinct face once, in batches that share their fonts."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from trapprint.face import Face, Printed
from trapprint.options import PrintOptions
from trapprint.piece import Design, Piece
from trapprint.problems import DeckError, Problem, errors
from trapprint.typeset.draft import Draft, Layout
from trapprint.typeset.fitting import Fitted, fit
from trapprint.typeset.html import Composer
from trapprint.typeset.pango import require_pango
from trapprint.typeset.stage import Stage

if TYPE_CHECKING:
    from trapprint.typeset.engine import Engine

BATCH = 48  # faces: more saves little time, and holds more memory
LEAST_DPI = 150
LEAST_DISTANCE_TO_CUT = 2  # millimetres

Progress = Callable[[int, int], None]  # faces done, and in all


@dataclass
class _Job:
    composer: Composer
    faces: list[Face] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


def typeset(
    pieces: Sequence[Piece], options: PrintOptions, progress: Progress | None = None
) -> tuple[list[Printed], list[Problem]]:
    """The pieces' faces, with notes and warnings. Raises DeckError if any can't be printed."""
    require_pango()
    from trapprint.typeset.engine import Engine

    jobs: dict[tuple[object, ...], _Job] = {}

    def job_for(piece: Piece) -> _Job:
        composer = Composer(piece, Stage.of(piece, options))
        html = composer.html(Draft(composer.flow()))
        return jobs.setdefault((piece.design, composer.stage, piece.shuffled, html), _Job(composer))

    sides = [(job_for(piece), job_for(piece.back) if piece.back else None) for piece in pieces]

    problems: list[Problem] = []
    done = 0
    for (design, stage, _), kindred in _by_setting(list(jobs.values())).items():
        engine = Engine(design, stage)
        for start in range(0, len(kindred), BATCH):
            if progress:
                progress(done, len(jobs))
            _typeset_batch(engine, batch := kindred[start : start + BATCH])
            done += len(batch)
        allowed = frozenset.intersection(*(job.composer.piece.allow for job in kindred))
        problems += _unless_allowed(engine.problems, allowed)
    for job in jobs.values():
        problems += _unless_allowed(job.problems, job.composer.piece.allow)
    if errors(problems):
        raise DeckError(problems)
    printed = [
        Printed(piece, tuple(front.faces), back.faces[0] if back else None)
        for piece, (front, back) in zip(pieces, sides, strict=True)
    ]
    return printed, problems


def _by_setting(jobs: Sequence[_Job]) -> dict[tuple[Design, Stage, bool], list[_Job]]:
    """Faces of the GM's template are kept apart, since its <style> would reach the others."""
    groups: dict[tuple[Design, Stage, bool], list[_Job]] = {}
    for job in jobs:
        composer = job.composer
        key = (composer.piece.design, composer.stage, composer.own_template is None)
        groups.setdefault(key, []).append(job)
    return groups


def _typeset_batch(engine: "Engine", jobs: Sequence[_Job]) -> None:
    fitted = _fit_together(engine, [job.composer for job in jobs])
    layouts = [layout for each in fitted for _, layout in each.faces]
    pdf = engine.write(layouts) if layouts else b""
    page, stage = 0, engine.stage
    for job, each in zip(jobs, fitted, strict=True):
        job.problems += each.problems
        for _, layout in each.faces:
            authors = frozenset(job.composer.icon_authors)
            job.faces.append(Face(pdf, page, stage.size, stage.bleed, layout.text_area, authors))
            job.problems += _warnings(job.composer, layout)
            page += 1


def _fit_together(engine: "Engine", composers: Sequence[Composer]) -> list[Fitted]:
    fitters = [fit(each.piece, each.flow(), each.stage) for each in composers]
    drafts = {index: next(fitter) for index, fitter in enumerate(fitters)}
    fitted: dict[int, Fitted] = {}
    while drafts:
        faces = [composers[index].html(draft) for index, draft in drafts.items()]
        for index in drafts:
            engine.fetcher.pictures |= composers[index].pictures
        for index, layout in zip(list(drafts), engine.lay_out(faces), strict=True):
            try:
                drafts[index] = fitters[index].send(layout)
            except StopIteration as finished:
                fitted[index] = finished.value
                del drafts[index]
    return [fitted[index] for index in range(len(composers))]


def _warnings(composer: Composer, layout: Layout) -> Iterator[Problem]:
    piece, (width, height) = composer.piece, composer.stage.size
    for url, dpi in layout.dots_per_inch.items():
        if round(dpi) < LEAST_DPI:
            name = composer.pictures[url].name if url in composer.pictures else url[:60]
            yield piece.origin.seek(name).warning(
                "low-resolution",
                f'"{name}" prints at {dpi:.0f} dpi, and will look blurred',
                f"use a copy with at least {LEAST_DPI / dpi:.1f} times the pixels each way",
            )
    if area := layout.text_area:
        nearest = min(area.left, area.top, width - area.right, height - area.bottom)
        if nearest < LEAST_DISTANCE_TO_CUT:
            yield piece.origin.warning(
                "close-to-cut",
                f'"{piece.label}" has text {max(0, nearest):.1f} mm from the cut',
                "keep text 4 mm inside it, since no cut is exact",
            )


def _unless_allowed(problems: Sequence[Problem], allow: frozenset[str]) -> list[Problem]:
    return [each for each in problems if each.severity == "error" or each.code not in allow]
