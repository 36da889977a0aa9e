"""Typesets each distinct face once: from the cache, or in batches on every core."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace

from trapprint.face import Face, Printed
from trapprint.options import PrintOptions
from trapprint.piece import Design, Piece
from trapprint.problems import NOWHERE, DeckError, Problem, errors
from trapprint.typeset import cache as face_cache
from trapprint.typeset.batch import Batch, Finished, Outcome
from trapprint.typeset.fingerprint import Fingerprints
from trapprint.typeset.stage import Stage
from trapprint.typeset.workers import run_batches

# Smaller batches share the cores more evenly and hold less memory, but each embeds its own fonts.
# The sizes depend on the deck alone, so that every machine writes the same bytes.
LEAST_BATCH, MOST_BATCH, MOST_PAGES_IN_A_BATCH, BATCHES_AIMED_AT = 8, 64, 4, 12

Progress = Callable[[int, int], None]  # faces done, and in all


@dataclass
class _Job:
    key: str
    piece: Piece
    stage: Stage
    faces: list[Face] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)

    def take(self, pdf: bytes, outcome: Outcome) -> None:
        authors = frozenset(outcome.icon_authors)
        self.faces = [
            Face(pdf, page, self.stage.size, self.stage.bleed, area, authors)
            for page, area in enumerate(outcome.text_areas, outcome.first_page)
        ]
        for found in outcome.problems:
            place = self.piece.origin.seek(found.source) if found.source else self.piece.origin
            self.problems.append(
                place.problem(found.severity, found.code, found.message, found.hint)
            )


def typeset(
    pieces: Sequence[Piece],
    options: PrintOptions,
    progress: Progress | None = None,
    cache: bool = True,
) -> tuple[list[Printed], list[Problem]]:
    """The pieces' faces, with notes and warnings. Raises DeckError if any can't be printed."""
    jobs: dict[str, _Job] = {}
    fingerprints = Fingerprints(options)

    def job_for(piece: Piece) -> _Job:
        stage = Stage.of(piece, options)
        facts = [face_cache.toolchain(), fingerprints.of_face(piece), repr(stage)]
        key = face_cache.digest(json.dumps(facts).encode())
        return jobs.setdefault(key, _Job(key, piece, stage))

    sides = [(job_for(piece), job_for(piece.back) if piece.back else None) for piece in pieces]
    for key, kept in (face_cache.recall(list(jobs)) if cache else {}).items():
        if key in jobs:
            jobs[key].take(*kept)
    problems = _run([job for job in jobs.values() if not job.faces], progress, cache)
    for job in jobs.values():
        problems += _unless_allowed(job.problems, job.piece.allow)
    if errors(problems):
        raise DeckError(problems)
    printed = [
        Printed(piece, tuple(front.faces), back.faces[0] if back else None)
        for piece, (front, back) in zip(pieces, sides, strict=True)
    ]
    return printed, problems


def _run(jobs: Sequence[_Job], progress: Progress | None, cache: bool) -> list[Problem]:
    """Typeset `jobs`. Returns the problems of their designs."""
    groups = list(_in_batches(jobs))
    problems: list[list[Problem]] = [[] for _ in groups]
    count = 0

    def done(index: int, finished: Finished) -> None:
        nonlocal count
        group = groups[index]
        if not finished.outcomes:
            raise DeckError(finished.problems)
        for job, outcome in zip(group, finished.outcomes, strict=True):
            job.take(finished.pdf, outcome)
        allowed = frozenset.intersection(*(job.piece.allow for job in group))
        problems[index] = _unless_allowed(finished.problems, allowed)
        if cache and not finished.problems and all(job.faces for job in group):
            face_cache.remember([job.key for job in group], finished)
        count += len(group)
        if progress:
            progress(count, len(jobs))

    if progress and jobs:
        progress(0, len(jobs))
    batches = [
        Batch(group[0].stage, [replace(job.piece, origin=NOWHERE, back=None) for job in group])
        for group in groups
    ]
    run_batches(batches, done)
    return list(dict.fromkeys(problem for found in problems for problem in found))


def _in_batches(jobs: Sequence[_Job]) -> Iterable[list[_Job]]:
    """Faces of the GM's template are kept apart, since its <style> would reach the others."""
    kindred: dict[tuple[Design, Stage, bool], list[_Job]] = {}
    for job in jobs:
        own_template = job.piece.takes_own_template and job.piece.design.template is not None
        kindred.setdefault((job.piece.design, job.stage, own_template), []).append(job)
    for (_, stage, _), group in kindred.items():
        most = max(LEAST_BATCH, min(MOST_BATCH, -(-len(jobs) // BATCHES_AIMED_AT)))
        most = MOST_PAGES_IN_A_BATCH if stage.is_page else most
        yield from (group[start : start + most] for start in range(0, len(group), most))


def _unless_allowed(problems: Sequence[Problem], allow: frozenset[str]) -> list[Problem]:
    return [each for each in problems if each.severity == "error" or each.code not in allow]
