"""2d10 and d12 traps. Their games have no levels, so each is measured against its game's usual."""

from dataclasses import replace

from trapprint.systems.common.traps import AnyTrap
from trapprint.systems.conversion.profile import Edge, Fact, Profile, edge_of
from trapprint.systems.conversion.readers.effect import Stated, strikes
from trapprint.systems.conversion.scales import Gauge, scale_of
from trapprint.systems.conversion.words import words
from trapprint.systems.d12.trap import D12Trap
from trapprint.systems.two_d10.trap import TwoD10Trap

_NEVER_SPOTTED = 13  # on a d12


def read_2d10(trap: TwoD10Trap) -> Profile:
    gauge, bonus = _gauge(trap), trap.attack_bonus
    size = (trap.size or "").replace("'R", "-foot radius").replace("'", " feet")
    stated = replace(
        _stated(trap, gauge),
        text=f"{trap.text} {size}",
        attack="" if bonus is None else f"{trap.attack or ''} {bonus:+d}",
        damage=str(trap.damage or ""),
    )
    hidden = edge_of(gauge, "detect", trap.detect, "its detect TN")
    hard = edge_of(gauge, "disarm", trap.disarm, "its disarm TN")
    details = {"Size": size, "Attack": trap.attack if bonus is None else None}
    return _profile(trap, gauge, stated, hidden, hard, details)


def read_d12(trap: D12Trap) -> Profile:
    gauge = _gauge(trap)
    hidden = edge_of(gauge, "detect", trap.spot or _NEVER_SPOTTED, "its spot roll")
    if not trap.spot:
        hidden = replace(hidden, guess="it can't be spotted, so this is very hard")
    hard = Edge("disarm", guess="it can't be disarmed, so this is the usual")
    if trap.disarm:
        hard = edge_of(gauge, "disarm", trap.disarm, "its disarm roll")
    profile = _profile(trap, gauge, _stated(trap, gauge), hidden, hard, {"Found": trap.where})
    return replace(profile, can_be_disarmed=bool(trap.disarm))


def _gauge(trap: AnyTrap) -> Gauge:
    scale = scale_of(trap.system)
    return Gauge(scale, scale.rows("detect")[0][0])


def _stated(trap: AnyTrap, gauge: Gauge) -> Stated:
    is_magic = words().sign("magic", trap.name) or words().sign("casting", trap.text)
    return Stated(gauge.scale, trap.name, trap.text, bool(is_magic))


def _profile(
    trap: AnyTrap,
    gauge: Gauge,
    stated: Stated,
    hidden: Edge,
    hard: Edge,
    details: dict[str, str | None],
) -> Profile:
    return Profile(
        trap.name,
        trap.system,
        gauge,
        Fact("", "its game has no levels"),
        hidden,
        hard,
        strikes(stated, gauge),
        is_magic=stated.is_magic,
        effect=trap.text,
        details={label: value for label, value in details.items() if value},
    )
