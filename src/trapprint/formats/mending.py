"""Mends YAML as people type it, so that the parser reads what they meant.

A character that YAML would take for syntax is swapped for a stand-in, and swapped back once the
file is parsed. No line is added or removed, so problems keep the GM's own line numbers.
"""

import re

from trapprint.formats.keys import ITEM, NO_KEYS, KnownKeys, holds_names, holds_prose, is_prose_key
from trapprint.formats.plain_values import NUMBERED, Doubt, PlainValue
from trapprint.formats.quoting import COMMENT, CURLY, QUOTED, mend_flow, mend_key, mend_quoted
from trapprint.model.located import plain_key

_START = re.compile(r"( *)((?:[-–—−•](?: +|$))*)(.*)")
_KEY = re.compile(rf"({QUOTED}|{CURLY}|[^\s\[{{\"'].*?|\[[^\]]*\] *\w.*?|['\"]\w.*?) *:(?: +|$)")
_BLOCK = re.compile(rf"[|>][-+\d]{{0,2}}{COMMENT}")
_ODD_SPACE = re.compile("(?<!«)[\u00a0\u2007\u202f](?![:;!?»])|[\u2000-\u2006\u2008-\u200a\u3000]")
_LONGEST_FLOW = 2000  # lines


def plain_spaces(text: str) -> str:
    """No-break spaces come with pasted text. Those that French puts by punctuation are meant."""
    return _ODD_SPACE.sub(" ", text).replace("\u200b", "")


def mend(source: str, tab_width: int, known: KnownKeys = NO_KEYS) -> tuple[str, list[Doubt]]:
    lines = [_indented(line, tab_width) for line in plain_spaces(source).split("\n")]
    anchors = set(re.findall(r"&([\w-]+)", source)) & set(re.findall(r"\*([\w-]+)", source))
    mender = _Mender(lines, anchors, known)
    number = 0
    while number < len(lines):
        number = mender.mend_line(number)
    return "\n".join(lines), mender.doubts


def _indented(line: str, tab_width: int) -> str:
    text = line.lstrip(" \t")
    indent = line[: len(line) - len(text)].expandtabs(tab_width)
    # PyYAML takes these for line ends, which would put every later line number out.
    return (indent + re.sub("[\t\x0b\x0c\x85\u2028\u2029]", " ", text)).rstrip(" ")


class _Mender:
    def __init__(self, lines: list[str], anchors: set[str], known: KnownKeys) -> None:
        self.lines, self.anchors, self.known = lines, anchors, known
        self.above: list[tuple[int, str]] = []  # the keys down to this line, with their columns
        self.doubts: list[Doubt] = []

    def mend_line(self, number: int) -> int:
        """Mend a line and the lines that its value runs on to. Returns the next line's number."""
        line = self.lines[number]
        start = _START.fullmatch(line)
        assert start
        indent, dashes, rest = start.groups()
        if re.match(r"(---|\.\.\.)( |$)|%YAML", line):
            return number + 1
        if not dashes and (not rest or (rest[0] == "#" and not self._is_text(rest, len(indent)))):
            return number + 1
        head = indent + re.sub(r"\S", "-", dashes)
        key, value = self._split(rest, number, in_list=bool(dashes))
        if key.startswith("#") and not dashes:
            message = "this line may be an entry whose name starts with #, or one commented out"
            hint = f'write `"{key}":` for a name, or `# {key[1:]}:` for a comment'
            self.doubts.append(Doubt(number + 1, message, hint))
        self._enter(head, key)
        path = [key for _, key in self.above]
        column = len(head) if key else len(head.rstrip()) - 1 if dashes else len(indent) - 1
        head += f"{mend_key(key)}: " if key else ""
        if (anchor := re.match(r"&([\w-]+)( +|$)", value)) and (
            anchor[1] in self.anchors or not anchor[2]
        ):
            head, value = head + anchor[0], value[anchor.end() :]

        if not value or (value[0] == "#" and self._is_comment(value, number, column, path)):
            self.lines[number] = head + value
            return number + 1
        end = self._end_of_value(number, column)
        more = self.lines[number + 1 : end]
        if _BLOCK.fullmatch(value) or (value[0] == "*" and value.split()[0][1:] in self.anchors):
            mended = [value, *more]
        elif value[0] in "[{" and (
            flow := mend_flow([value, *self.lines[number + 1 : number + _LONGEST_FLOW]])
        ):
            mended = flow
        elif quoted := mend_quoted("\n".join([value, *more])):
            mended = quoted.split("\n")
        else:
            key_column = self.above[-1][0] if self.above else 0
            starts_below = not (key or dashes)
            plain = PlainValue(self.lines, path, key_column, starts_below, self.known, self.doubts)
            mended = plain.mended(value, number, end)
        self.lines[number : number + len(mended)] = [head + mended[0], *mended[1:]]
        return number + len(mended)

    def _enter(self, head: str, key: str) -> None:
        """Make `above` the path to a line. `head` is its indent and dashes."""
        depth = len(head) - len(head.lstrip())
        # A list may stand in line with its key.
        while self.above and self.above[-1][0] >= depth + (
            ITEM in head and self.above[-1][1] != ITEM
        ):
            self.above.pop()
        self.above += [(column, ITEM) for column, sign in enumerate(head) if sign == ITEM]
        self.above += [(len(head), key)] if key else []

    def _is_text(self, rest: str, depth: int) -> bool:
        """Whether a line that starts with # is a name or a value, as `#1 Fan: cheers` is."""
        if not NUMBERED.match(rest):
            return False
        path = [key for column, key in self.above if column < depth]
        siblings = self.above[len(path) : len(path) + 1]
        if holds_names(path, self.known):
            in_line = all(column == depth and key != ITEM for column, key in siblings)
            return in_line and bool(_KEY.match(rest))
        return not siblings and bool(path) and plain_key(path[-1]) == "text"

    def _is_comment(self, value: str, number: int, column: int, path: list[str]) -> bool:
        """Whether a # that stands where a value belongs can only start a comment."""
        if not re.match(r"#(\w| \d+\b)", value) or holds_names(path, self.known):
            return True
        for later in range(number + 1, len(self.lines)):
            text = self.lines[later].lstrip(" ")
            if text and text[0] != "#":
                depth = len(self.lines[later]) - len(text)
                if re.match(r"[-–—−•]( |$)", text):
                    return depth >= column + (path[-1:] == [ITEM])
                is_text = holds_prose(path, self.known) and not re.match(r"[\[{\"'|>]", text)
                has_keys = _KEY.match(text) and not (is_prose_key(path[-1]) and value[1].isdigit())
                return depth > column and (not is_text or bool(has_keys))
        return False

    def _split(self, rest: str, number: int, in_list: bool) -> tuple[str, str]:
        """A line's key, if it has one, and its value."""
        if not rest or (rest[0] == "#" and not NUMBERED.match(rest)):
            return "", rest
        below = self.lines[number + 1 : number + _LONGEST_FLOW] if rest[0] in "\"'" else []
        only_quoted = re.match(f"(?s:{QUOTED}|{CURLY}){COMMENT}(\n|$)", "\n".join([rest, *below]))
        found = None if only_quoted else _KEY.match(rest)
        comment = " # " if in_list else r"  # | # (?!\d)"  # `Locker # 12: gold` is a name
        if found and re.search(comment, found[1]) and found[1][0] not in "\"'":
            found = None
        if not found:
            tight = None if in_list else re.fullmatch(r"([A-Za-z][\w -]{0,20}):([^\s/\\].*)", rest)
            return (tight[1], tight[2]) if tight else ("", rest)
        key, value = found[1], rest[found.end() :]
        heading = re.fullmatch(rf"([^#\"'\[{{]*(?:#\d[^#]*)?):{COMMENT}", value)
        if heading and not is_prose_key(key) and not key[0].isdigit():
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
