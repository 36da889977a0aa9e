"""Typesets each distinct face once: from the cache, or in batches on every core."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain

from trapprint.files.digests import digest
from trapprint.model.face import Face, Printed
from trapprint.model.piece import Design, Piece
from trapprint.model.problems import NOWHERE, DeckError, Problem, errors
from trapprint.render import cache as face_cache
from trapprint.render.fingerprint import Fingerprints
from trapprint.render.geometry import Geometry
from trapprint.render.pool import pool
from trapprint.render.preflight import check_theme
from trapprint.render.toolchain import toolchain
from trapprint.render.typesetter import Batch, Finished, Outcome
from trapprint.validation.options import PrintOptions

# Smaller batches share the cores more evenly and hold less memory, but each embeds its own fonts.
# The sizes depend on the deck alone, so that every machine writes the same bytes.
LEAST_BATCH, MOST_BATCH, MOST_PAGES_IN_A_BATCH, BATCHES_AIMED_AT = 16, 64, 4, 12

Progress = Callable[[int, int], None]  # faces done, and in all


@dataclass
class _Job:
    key: str
    piece: Piece
    geometry: Geometry
    faces: list[Face] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)
    of_design: Sequence[Problem] = ()  # the problems of its whole batch

    def take(self, pdf: bytes, outcome: Outcome) -> None:
        authors = frozenset(outcome.icon_authors)
        size, bleed = self.geometry.size, self.geometry.bleed
        measures = zip(outcome.text_areas, outcome.pictures, strict=True)
        self.faces = [
            Face(pdf, page, size, bleed, area, authors, tuple(pictures.items()))
            for page, (area, pictures) in enumerate(measures, outcome.first_page)
        ]
        for found in outcome.problems:
            place = self.piece.origin.seek(found.source) if found.source else self.piece.origin
            self.problems.append(
                place.problem(found.severity, found.code, found.message, found.hint)
            )


class BatchPlan:
    """The distinct faces of some pieces, with those that the cache has."""

    def __init__(self, pieces: Sequence[Piece], options: PrintOptions, cache: bool = True) -> None:
        if faults := check_theme(options.look):
            raise DeckError(faults)
        self._pieces, self._cache = pieces, cache
        self._jobs: dict[str, _Job] = {}
        self._cache_notes: list[Problem] = []
        fingerprints = Fingerprints(options)

        def job_for(piece: Piece) -> _Job:
            geometry = Geometry.of(piece, options)
            facts = [toolchain(), fingerprints.of_face(piece), repr(geometry)]
            key = digest(json.dumps(facts).encode())
            return self._jobs.setdefault(key, _Job(key, piece, geometry))

        self._sides = [
            (
                job_for(each),
                None if not each.back or options.prints_two_sides(each) else job_for(each.back),
            )
            for each in pieces
        ]
        recalled = face_cache.recall(list(self._jobs), self._cache_notes) if cache else {}
        for key, kept in recalled.items():
            if key in self._jobs:
                self._jobs[key].take(*kept)
        self.lacking = [job for job in self._jobs.values() if not job.faces]

    def keep(self, group: Sequence[_Job], finished: Finished) -> None:
        if self._cache and not finished.problems and all(job.faces for job in group):
            face_cache.remember([job.key for job in group], finished, self._cache_notes)

    def result(self) -> tuple[list[Printed], list[Problem]]:
        """The pieces' faces, with notes and warnings. Raises DeckError if any can't be printed."""
        of_designs = (_unless_allowed(job.of_design, job.piece.allow) for job in self.lacking)
        problems = [*dict.fromkeys(chain.from_iterable(of_designs)), *self._cache_notes[:1]]
        for job in self._jobs.values():
            problems += _unless_allowed(job.problems, job.piece.allow)
        if errors(problems):
            raise DeckError(problems)
        printed = [
            Printed(piece, tuple(front.faces[::2]), None, tuple(front.faces[1::2]))
            if front.geometry.two_sided
            else Printed(piece, tuple(front.faces), back.faces[0] if back else None)
            for piece, (front, back) in zip(self._pieces, self._sides, strict=True)
        ]
        return printed, problems


def typeset(
    pieces: Sequence[Piece],
    options: PrintOptions,
    progress: Progress | None = None,
    cache: bool = True,
) -> tuple[list[Printed], list[Problem]]:
    """The faces of some pieces, with notes and warnings. Raises DeckError."""
    plan = BatchPlan(pieces, options, cache)
    typeset_all([plan], progress)
    return plan.result()


def typeset_all(
    plans: Sequence[BatchPlan],
    progress: Progress | None = None,
    meanwhile: Callable[[], object] = lambda: None,
) -> None:
    """Typeset all that the plans lack. Raises DeckError if a design fails as a whole.

    `meanwhile` is other work for this process, to be done while the workers begin.
    """
    alike: dict[str, list[_Job]] = {}  # a rulebook shows faces that a deck beside it prints
    groups: list[tuple[BatchPlan, list[_Job]]] = []
    for plan in plans:
        new = [job for job in plan.lacking if job.key not in alike]
        groups += [(plan, group) for group in _in_batches(new)]
        for job in plan.lacking:
            alike.setdefault(job.key, []).append(job)
    count, total = 0, len(alike)

    def done(number: int, finished: Finished) -> None:
        nonlocal count
        plan, group = groups[number]
        if not finished.outcomes:
            raise DeckError(finished.problems)
        for first, outcome in zip(group, finished.outcomes, strict=True):
            for job in alike[first.key]:
                job.take(finished.pdf, outcome)
                job.of_design = finished.problems
        plan.keep(group, finished)
        count += len(group)
        if progress:
            progress(count, total)

    if progress and total:
        progress(0, total)
    batches = [
        Batch(group[0].geometry, [replace(job.piece, origin=NOWHERE, back=None) for job in group])
        for _, group in groups
    ]
    with pool() as typesetters:
        typesetters.run(batches, done, meanwhile)


def _in_batches(jobs: Sequence[_Job]) -> Iterable[list[_Job]]:
    """Faces of the GM's template are kept apart, since its <style> would reach the others."""
    by_design: dict[tuple[Design, Geometry, bool], list[_Job]] = {}
    for job in jobs:
        own_template = job.piece.takes_own_template and job.piece.design.template is not None
        by_design.setdefault((job.piece.design, job.geometry, own_template), []).append(job)
    for (_, geometry, _), group in by_design.items():
        sides = 2 if geometry.two_sided else 1
        share = -(-len(jobs) // BATCHES_AIMED_AT)
        most = max(LEAST_BATCH // sides, min(MOST_BATCH // sides, share))
        most = MOST_PAGES_IN_A_BATCH if geometry.is_page else most
        most = 1 if geometry.is_book else most
        yield from (group[start : start + most] for start in range(0, len(group), most))


def _unless_allowed(problems: Sequence[Problem], allow: frozenset[str]) -> list[Problem]:
    return [each for each in problems if each.severity == "error" or each.code not in allow]
