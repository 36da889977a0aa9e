"""Characters that carry text and line breaks past the YAML parser. No real text has them."""

import re

_SYNTAX = "#:*&!%@`|>-?[]{},'\"\\="
_SHIELD = {ord(sign): 0xFDD8 + index for index, sign in enumerate(_SYNTAX)}
_UNSHIELD = {stand_in: sign for sign, stand_in in _SHIELD.items()}

LINE_BREAK = "\ufdd0"  # starts a line that the parser would join to the last; two, a paragraph
NEW_ITEM = "\ufdd2"  # starts a line that is the next item of a list
NO_LINE = "\ufdd1"  # in place of a comment, at which the parser would end the value


def shielded(text: str) -> str:
    return text.translate(_SHIELD)


def restored(text: str) -> str:
    if LINE_BREAK in text or NO_LINE in text:
        text = re.sub(rf"(?<![ \n])[ \n]+{NO_LINE}", "", text)
        text = re.sub(rf"(?<![ \n])[ \n]+{LINE_BREAK}", "\n", text).replace(LINE_BREAK, "\n")
    return text.translate(_UNSHIELD)
