"""What a DC is called, in a GM's words and in print."""

import re

from trapprint.model.phrases import phrase

_TRANSLATED = "SG|DD|CD"  # in German, French and Spanish
DC_WORD = rf"(?:(?i:DC)|{_TRANSLATED})"


def as_dc(number: int | str, written: str = "") -> str:
    """As in "DC 15", but with the GM's own word for it if what they have `written` has one."""
    own = re.search(rf"\b({_TRANSLATED}):? ?{number}\b", written)
    return f"{own[1]} {number}" if own else phrase("DC $number", number=number)
