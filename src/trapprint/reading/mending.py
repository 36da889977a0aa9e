"""Mends YAML as people type it, so that the parser reads what they meant.

A character that YAML would take for syntax is swapped for a stand-in, and swapped back once the
file is parsed. No line is added or removed, so problems keep the GM's own line numbers.
"""

import re
from dataclasses import dataclass

from trapprint.located import plain_key

_SYNTAX = "#:*&!%@`|>-?[]{},'\"\\="
_SHIELD = {ord(sign): 0xFDD8 + index for index, sign in enumerate(_SYNTAX)}
_UNSHIELD = {stand_in: sign for sign, stand_in in _SHIELD.items()}

# Keys whose value is free text. After one, a colon or a # is most likely part of the text.
_PROSE_KEYS = {"name", "title", "subtitle", "text", "flavor", "flavour", "read_aloud", "credit"}
_PROSE_KEYS |= {"clue", "clues", "notes", "effect", "description", "caption", "notation"}

_START = re.compile(r"( *)((?:[-–—−•](?: +|$))*)(.*)")
_QUOTED = r"""(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')"""
_CURLY = r"(?:[“„”][^“”]*[”“]|‘(?:[^’]|’(?=\w))*’)"
_COMMENT = r"(?: +#.*)?"
_KEY = re.compile(rf"({_QUOTED}|{_CURLY}|[^\s\[{{\"'].*?|\[[^\]]*\] *\w.*?|['\"]\w.*?) *:(?: +|$)")
_BLOCK = re.compile(rf"[|>][-+\d]{{0,2}}{_COMMENT}")
_FILE_NAME = re.compile(r"\.(png|jpe?g|webp|svg|ttf|otf|ya?ml|css|html|csv|xlsx)\"", re.IGNORECASE)
_BAD_ESCAPE = re.compile(r"""\\(?![0abtnvfre "/\\N_LP\n]|x\w{2}|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8})""")
_ODD_SPACE = re.compile("(?<!«)[\u00a0\u2007\u202f](?![:;!?»])|[\u2000-\u2006\u2008-\u200a\u3000]")
_LONGEST_FLOW = 2000  # lines


@dataclass(frozen=True)
class Doubt:
    """A `#` that may start a comment, or may be part of the text."""

    line: int
    as_text: str
    as_comment: str


def restored(text: str) -> str:
    return text.translate(_UNSHIELD)


def plain_spaces(text: str) -> str:
    """No-break spaces come with pasted text. Those that French puts by punctuation are meant."""
    return _ODD_SPACE.sub(" ", text).replace("\u200b", "")


def mend(source: str, tab_width: int) -> tuple[str, list[Doubt]]:
    lines = [_indented(line, tab_width) for line in plain_spaces(source).split("\n")]
    mender = _Mender(
        lines, set(re.findall(r"&([\w-]+)", source)) & set(re.findall(r"\*([\w-]+)", source))
    )
    number = 0
    while number < len(lines):
        number = mender.mend_line(number)
    return "\n".join(lines), mender.doubts


def _indented(line: str, tab_width: int) -> str:
    text = line.lstrip(" \t")
    indent = line[: len(line) - len(text)].expandtabs(tab_width)
    # PyYAML takes these for line ends, which would put every later line number out.
    return (indent + re.sub("[\t\x0b\x0c\x85\u2028\u2029]", " ", text)).rstrip(" ")


def _shielded(text: str) -> str:
    return text.translate(_SHIELD)


class _Mender:
    def __init__(self, lines: list[str], anchors: set[str]) -> None:
        self.lines, self.anchors = lines, anchors
        self.doubts: list[Doubt] = []

    def mend_line(self, number: int) -> int:
        """Mend a line and the lines that its value runs on to. Returns the next line's number."""
        line = self.lines[number]
        start = _START.fullmatch(line)
        assert start
        indent, dashes, rest = start.groups()
        if not rest or rest.startswith("#") or re.match(r"(---|\.\.\.)( |$)|%YAML", line):
            return number + 1
        head = indent + re.sub(r"\S", "-", dashes)
        key, value = self._split(rest, number, in_list=bool(dashes))
        column = len(head) if key else len(head.rstrip()) - 1 if dashes else len(indent) - 1
        head += f"{_mend_key(key)}: " if key else ""
        if (anchor := re.match(r"&([\w-]+)( +|$)", value)) and (
            anchor[1] in self.anchors or not anchor[2]
        ):
            head, value = head + anchor[0], value[anchor.end() :]

        is_color = re.fullmatch(rf"#([0-9a-fA-F]{{3}}){{1,2}}{_COMMENT}", value)
        is_number = plain_key(key) in _PROSE_KEYS and re.match(r"#\d", value)
        if not value or (value.startswith("#") and not (is_color or is_number)):
            self.lines[number] = head + value
            return number + 1
        end = self._end_of_value(number, column)
        more = self.lines[number + 1 : end]
        if _BLOCK.fullmatch(value) or (value[0] == "*" and value.split()[0][1:] in self.anchors):
            mended = [value, *more]
        elif value[0] in "[{" and (
            flow := _mend_flow([value, *self.lines[number + 1 : number + _LONGEST_FLOW]])
        ):
            mended = flow
        elif quoted := _mend_quoted("\n".join([value, *more])):
            mended = quoted.split("\n")
        else:
            mended = [self._plain(value, number, key, True)]
            mended += [self._plain(text, n, key, False) for n, text in enumerate(more, number + 1)]
        self.lines[number : number + len(mended)] = [head + mended[0], *mended[1:]]
        return number + len(mended)

    def _split(self, rest: str, number: int, in_list: bool) -> tuple[str, str]:
        """A line's key, if it has one, and its value."""
        below = self.lines[number + 1 : number + _LONGEST_FLOW] if rest[0] in "\"'" else []
        only_quoted = re.match(
            f"(?s:{_QUOTED}|{_CURLY}){_COMMENT}(\n|$)", "\n".join([rest, *below])
        )
        found = None if only_quoted else _KEY.match(rest)
        if found and " # " in found[1] and found[1][0] not in "\"'":
            found = None
        if not found:
            tight = None if in_list else re.fullmatch(r"([A-Za-z][\w -]{0,20}):([^\s/\\].*)", rest)
            return (tight[1], tight[2]) if tight else ("", rest)
        key, value = found[1], rest[found.end() :]
        heading = re.fullmatch(rf"([^#\"'\[{{]*(?:#\d[^#]*)?):{_COMMENT}", value)
        if heading and plain_key(key) not in _PROSE_KEYS and not key[0].isdigit():
            depth = len(self.lines[number]) - len(rest)
            if self._end_of_value(number, depth) > number + 1:  # as in `Room 3: The Pit:`
                return f"{key}: {heading[1]}", ""
        return key, value

    def _end_of_value(self, number: int, column: int) -> int:
        """One past the last line below `number` that is indented beyond `column`."""
        end = number + 1
        for later in range(number + 1, len(self.lines)):
            text = self.lines[later]
            if text and len(text) - len(text.lstrip(" ")) <= column:
                break
            end = later + 1 if text else end
        return end

    def _plain(self, text: str, number: int, key: str, is_first: bool) -> str:
        is_prose = plain_key(key) in _PROSE_KEYS
        if not is_first and (re.match(r" *#", text) or _is_stray(text, is_prose)):
            return text  # a comment, or for the parser to report
        words, comment = self._at_comment(text, number, is_prose)
        words = re.sub(r":(?= |$)|#", lambda sign: _shielded(sign[0]), words)
        return (_shielded(words[0]) + words[1:] if is_first and words else words) + comment

    def _at_comment(self, text: str, number: int, is_prose: bool) -> tuple[str, str]:
        """`text` in two, where its comment starts. `Room #3` and `door #B` have none."""
        mark = re.search(r" #(?!\d|[A-Z]\d*\b|[a-z]\d)", text)
        if not mark:
            return text, ""
        words, comment = text[: mark.start()], text[mark.start() :]
        wordy = is_prose or len(words.split()) > 2
        if wordy and not words.endswith(" ") and re.match(r" #(\w| \d+\b)", comment):
            before = self.lines[number].removesuffix(text)
            quoted = '"' + text.strip().replace('"', '\\"') + '"'
            as_comment = f"{before}{words}  # {comment[2:].strip()}"
            self.doubts.append(Doubt(number + 1, (before + quoted).strip(), as_comment.strip()))
        return words, comment


def _is_stray(text: str, after_prose: bool) -> bool:
    """Whether a line that seems to go on with a value is more likely a key indented too far."""
    return bool(re.match(r" *[a-z]+( [a-z]+)?:( |$)" if after_prose else r".*:( |$)", text))


def _mend_key(key: str) -> str:
    if re.fullmatch(_QUOTED, key) or key == "<<":
        return key
    if re.fullmatch(_CURLY, key):
        return f'"{_shielded(key[1:-1])}"'
    return _shielded(key)


def _mend_quoted(value: str) -> str | None:
    """None unless all of `value` is in quotes. `"Halt!" it cries` is plain text."""
    ending = r"((?: +#.*)?(?:\n *(?:#.*)?)*)"
    if match := re.fullmatch(rf"((?s:{_QUOTED})){ending}", value):
        quoted = match[1]
        if quoted[0] == '"' and (
            _FILE_NAME.search(quoted) or _BAD_ESCAPE.search(quoted.replace("\\\\", ""))
        ):
            quoted = re.sub(r'\\\\|\\(?!")', _shielded("\\"), quoted)
        return quoted + match[2]
    with_apostrophes = r"'(?:[^']|(?<=\w)'(?=\w))*'"
    if match := re.fullmatch(rf"({_CURLY}|{with_apostrophes}){ending}", value):
        return f'"{_shielded(match[1][1:-1])}"{match[2]}'
    return None


_FLOW_TOKEN = re.compile(
    rf"(?<=[\[{{,:?])(\s*)((?s:{_QUOTED})|{_CURLY})"
    r"| #(?=\d|[0-9a-fA-F]{3,6} *[,}\]])| #.*|(?<=[A-Za-z]):(?=[-+−]?\d+ *[,}\]])|[\[\]{}]"
)


def _mend_flow(lines: list[str]) -> list[str] | None:
    """The lines of a `[...]` or `{...}`. None if text follows it, as in `[GM only] It bites`."""
    source = "\n".join(lines)
    depth, done, mended = 0, 0, ""
    for token in _FLOW_TOKEN.finditer(source):
        text = token[0]
        depth += (text in ("[", "{")) - (text in ("]", "}"))
        if token[2] and token[2][0] not in "\"'":
            text = f'{token[1] or " "}"{_shielded(token[2][1:-1])}"'
        mended += source[done : token.start()] + {":": ": ", " #": _shielded(" #")}.get(text, text)
        done = token.end()
        if depth == 0:
            rest = source[done:].partition("\n")[0]
            return (mended + rest).split("\n") if re.fullmatch(_COMMENT, rest) else None
    return lines[:1]  # never closed, which the parser reports
