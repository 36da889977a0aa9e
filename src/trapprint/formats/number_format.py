"""A workbook's number as its format shows it: 007, 1/3, 50 gp or $1,200.00.

openpyxl gives a cell's format, but can't apply it.
"""

import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

_TOKEN = re.compile(
    r'"(?P<quoted>[^"]*)"|\\(?P<escaped>.)|\[\$(?P<currency>[^-\]]*)[^\]]*\]'
    r"|(?P<condition>\[[<>=][^\]]*\])|\[[^\]]*\]|[_*].|(?P<next>;)"
    r"|(?P<number>(?i:general)|@|(?:[#0?]+\\? +)?[#0?]+/[#?\d]+|\.?[#0?][#0?,.]*(?:[Ee][-+]0+)?)"
    r"|(?P<sign>.)"
)
_ROUNDING = Context(prec=1000, rounding=ROUND_HALF_UP)


def as_shown(value: float, number_format: str) -> str | None:
    """None if the format has conditions, or several groups of digits."""
    sections: list[list[re.Match[str]]] = [[]]
    for token in _TOKEN.finditer(number_format[:255] or "General"):
        if token["condition"]:
            return None
        if token["next"]:
            sections.append([])
        else:
            sections[-1].append(token)
    # Its sections are for numbers above, below and at zero.
    index = 1 if value < 0 else 2 if value == 0 else 0
    section = sections[index if index < len(sections) else 0]
    if sum(bool(token["number"]) for token in section) > 1:
        return None
    size = Decimal(f"{abs(value):.15g}") * (100 if any(t["sign"] == "%" for t in section) else 1)
    shown = "".join(
        _digits(size, token["number"])
        if token["number"]
        else token["quoted"] or token["escaped"] or token["currency"] or token["sign"] or ""
        for token in section
    ).strip()
    return f"-{shown.removeprefix('+')}" if value < 0 and len(sections) == 1 else shown


def _digits(size: Decimal, pattern: str) -> str:
    if "/" in pattern:
        return _fraction(Fraction(size), pattern)
    if not re.fullmatch(r"[#0?,.]+", pattern):
        return f"{float(size):.15g}"
    digits = pattern.rstrip(",")
    size /= 1000 ** (len(pattern) - len(digits))  # each closing comma counts in thousands
    before, _, after = digits.partition(".")
    rounded = size.quantize(Decimal(10) ** -len(after), context=_ROUNDING)
    whole, _, part = f"{rounded:f}".partition(".")
    whole = whole.lstrip("0").zfill(before.count("0"))
    if "," in before:
        whole = re.sub(r"(?<=\d)(?=(\d{3})+$)", ",", whole)
    part = part.rstrip("0").ljust(after.count("0"), "0")
    return f"{whole}.{part}" if part else whole


def _fraction(size: Fraction, pattern: str) -> str:
    above, below = pattern.split("/")
    if below.isdigit() and int(below):
        top, bottom = int(size * int(below) + Fraction(1, 2)), int(below)
    else:
        top, bottom = size.limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    if " " not in above:
        return f"{top}/{bottom}"
    whole, top = divmod(top, bottom)
    return f"{whole or ''} {top}/{bottom}".strip() if top else str(whole)
