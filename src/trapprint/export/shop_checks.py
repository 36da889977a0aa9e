"""What a GM should hear of before paying a shop to print the cards."""

from collections.abc import Iterator
from typing import NamedTuple

from trapprint.export.job import Job
from trapprint.model.problems import Problem

LEAST_DPI = 300
_ROUNDING = 0.05  # millimetres


class SafeZone(NamedTuple):
    """How far inside the cut a shop wants text, in millimetres."""

    shop: str
    across: float
    down: float


def before_paying(job: Job, zone: SafeZone) -> list[Problem]:
    return [*unsafe_text(job, zone), *coarse_art(job)]


def unsafe_text(job: Job, zone: SafeZone) -> Iterator[Problem]:
    for face, (side, piece) in job.faces.items():
        if not (area := face.text_area):
            continue
        beyond = {
            "left": zone.across - area.left,
            "top": zone.down - area.top,
            "right": area.right - (face.size.width - zone.across),
            "bottom": area.bottom - (face.size.height - zone.down),
        }
        edge = max(beyond, key=beyond.__getitem__)
        if beyond[edge] > _ROUNDING:
            yield piece.origin.warning(
                "outside-safe-zone",
                f"{side} has text {beyond[edge]:.1f} mm outside the safe zone of {zone.shop}, "
                f"at the {edge}",
                f"keep text {max(zone.across, zone.down):.1f} mm inside the cut; "
                "--proof draws the zone",
            )


def coarse_art(job: Job) -> Iterator[Problem]:
    """Each picture once, where it is printed largest."""
    uses = [(*each, piece) for face, (_, piece) in job.faces.items() for each in face.pictures]
    told = set()
    for name, dpi, piece in sorted(uses, key=lambda use: use[1]):
        if round(dpi) < LEAST_DPI and name not in told:
            told.add(name)
            yield piece.origin.seek(name).warning(
                "under-300-dpi",
                f'"{name}" prints at {dpi:.0f} dpi on "{piece.label}", and a shop asks for '
                f"{LEAST_DPI}",
                f"use a copy with at least {LEAST_DPI / dpi + 0.049:.1f} times the pixels each way",
            )
