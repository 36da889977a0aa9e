"""The odd spaces that come with pasted text."""

import re

_ODD_SPACE = re.compile("(?<!«)[\u00a0\u2007\u202f](?![:;!?»])|[\u2000-\u2006\u2008-\u200a\u3000]")


def plain_spaces(text: str) -> str:
    """No-break spaces become plain ones, but for those that French puts by punctuation."""
    return text if text.isascii() else _ODD_SPACE.sub(" ", text).replace("\u200b", "")
