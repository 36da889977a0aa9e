"""Mends keys and values that are in quotes or brackets."""

import re

from trapprint.formats.stand_ins import shielded

QUOTED = r"""(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')"""
CURLY = r"(?:[“„”][^“”]*[”“]|‘(?:[^’]|’(?=\w))*’)"
COMMENT = r"(?: +#.*)?"
_FILE_NAME = re.compile(r"\.(png|jpe?g|webp|svg|ttf|otf|ya?ml|css|html|csv|xlsx)\"", re.IGNORECASE)
_BAD_ESCAPE = re.compile(r"""\\(?![0abtnvfre "/\\N_LP\n]|x\w{2}|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8})""")


def mend_key(key: str) -> str:
    if re.fullmatch(QUOTED, key) or key == "<<":
        return key
    if re.fullmatch(CURLY, key):
        return f'"{shielded(key[1:-1])}"'
    return shielded(key)


def mend_quoted(value: str) -> str | None:
    """None unless all of `value` is in quotes. `"Halt!" it cries` is plain text."""
    ending = r"((?: +#.*)?(?:\n *(?:#.*)?)*)"
    if match := re.fullmatch(rf"((?s:{QUOTED})){ending}", value):
        quoted = match[1]
        if quoted[0] == '"' and (
            _FILE_NAME.search(quoted) or _BAD_ESCAPE.search(quoted.replace("\\\\", ""))
        ):
            quoted = re.sub(r'\\\\|\\(?!")', shielded("\\"), quoted)
        return quoted + match[2]
    with_apostrophes = r"'(?:[^']|(?<=\w)'(?=\w))*'"
    if match := re.fullmatch(rf"({CURLY}|{with_apostrophes}){ending}", value):
        return f'"{shielded(match[1][1:-1])}"{match[2]}'
    return None


_FLOW_TOKEN = re.compile(
    rf"(?<=[\[{{,:?])(\s*)((?s:{QUOTED})|{CURLY})"
    r"| #(?=\d|[0-9a-fA-F]{3,6} *[,}\]])| #.*|(?<=[A-Za-z]):(?=[-+−]?\d+ *[,}\]])|[\[\]{}]"
)


def mend_flow(lines: list[str]) -> list[str] | None:
    """The lines of a `[...]` or `{...}`. None if text follows it, as in `[GM only] It bites`."""
    source = "\n".join(lines)
    depth, done, mended = 0, 0, ""
    for token in _FLOW_TOKEN.finditer(source):
        text = token[0]
        depth += (text in ("[", "{")) - (text in ("]", "}"))
        if token[2] and token[2][0] not in "\"'":
            text = f'{token[1] or " "}"{shielded(token[2][1:-1])}"'
        mended += source[done : token.start()] + {":": ": ", " #": shielded(" #")}.get(text, text)
        done = token.end()
        if depth == 0:
            rest = source[done:].partition("\n")[0]
            return (mended + rest).split("\n") if re.fullmatch(COMMENT, rest) else None
    return lines[:1]  # never closed, which the parser reports
