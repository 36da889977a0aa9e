"""Mends what starts each line, its dashes and its key, and so knows what each value is under."""

import re

from trapprint.formats.keys import ITEM, PROSE_KEYS, KeyPath, KnownKeys
from trapprint.formats.mending.quoting import QUOTED, mend_quoted, quote, skip_properties
from trapprint.formats.mending.source import (
    DOCUMENT_EDGE,
    KEY,
    NUMBERED,
    SIGN,
    Parent,
    Source,
    indent_of,
)
from trapprint.formats.mending.values import enclosed, mend_value
from trapprint.formats.standard_yaml import MOST_DEPTH, too_big
from trapprint.formats.yaml_faults import no_key
from trapprint.model.located import plain_key

_QUOTED = re.compile(QUOTED)
_TIGHT_KEY = re.compile(r"([A-Za-z][\w -]{0,20}):(?!(?<=\d:)\d)(?=[^\s/\\])")  # not `At 12:30`
_REST_OF_NAME = re.compile(r"([^#\"'\[{]*(?:#\d[^#]*)?):(?: +#.*)?")


class Outline:
    def __init__(self, source: Source, known: KnownKeys) -> None:
        self.source, self.lines, self.known = source, source.lines, known
        self.above = [Parent(-1, KeyPath(known))]

    def mended(self) -> str:
        mended: list[str] = []
        while len(mended) < len(self.lines):
            mended += self._mend_line(len(mended)).split("\n")
        return "\n".join(mended)

    def _mend_line(self, number: int) -> str:
        """A line, and the lines that its value runs on to."""
        line = self.lines[number]
        if edge := DOCUMENT_EDGE.match(line):
            del self.above[1:]
            return edge[0] + mend_value(self.source, self.above[0], number, edge.end())
        indent = at = indent_of(line)
        if not line or (line[at] == "#" and not self._hash_starts_text(line, indent)):
            return ""
        sibling = self._leave(line, indent)
        head = line[:at]
        while (sign := SIGN.match(line, at)) and self._is_syntax(line[at], number, at, sibling):
            keys = {"?": line[sign.end() :].strip("\"'"), ":": sibling}
            self._enter(number, at, keys.get(line[at]) or ITEM)
            head, at = head + (line[at] if line[at] in keys else "-") + sign[0][1:], sign.end()

        start = skip_properties(line, at, self.above[-1].path, self.source.aliases)
        if found := self._key(number, start, sibling):
            key, after = found
            self._enter(number, at, key[1:-1] if _QUOTED.fullmatch(key) else key)
            head, at = f"{head}{line[at:start]}{self._mend_key(key, number, start)}: ", after
        elif sibling and at == indent:
            raise no_key(self.source.place(number, at))
        return head + mend_value(self.source, self.above[-1], number, at)

    def _leave(self, line: str, indent: int) -> str:
        """Drop what `line` is not under. Returns the key or the item that it follows, if any."""
        is_item, sibling = SIGN.match(line, indent) and line[indent] not in "?:", ""
        while (parent := self.above[-1]).column >= indent:
            if is_item and parent.column == indent and parent.path.keys[-1] != ITEM:
                break  # a list may stand in line with its key
            sibling = self.above.pop().path.keys[-1] or '""'
        return sibling

    def _enter(self, number: int, column: int, key: str) -> None:
        self.above.append(Parent(column, self.above[-1].path.then(key)))
        if len(self.above) > MOST_DEPTH + 1:
            raise too_big(self.source.place(number))

    def _is_syntax(self, sign: str, number: int, column: int, sibling: str) -> bool:
        """Whether a sign that starts a line is YAML's, and not text as in `— Old proverb`."""
        path = self.above[-1].path
        if sign not in "-?" and column > indent_of(self.lines[number]):
            return False
        if sign == ":":
            return bool(sibling)
        is_prose = (path.is_prose or path.is_extra) and not (sibling or path.list_of)
        if sign in "-•" or (sign != "?" and not is_prose):
            return True
        # `? key` needs its `: value`, and one en dash makes no list.
        end = self.source.end(number, column)
        return sign + "".join(self.lines[end : end + 1])[column : column + 1] in ("?:", "––")

    def _hash_starts_text(self, line: str, indent: int) -> bool:
        """Whether a line that starts with # is a name or a value, as `#1 Fan: cheers` is."""
        if not NUMBERED.match(line, indent):
            return False
        path = [parent.path for parent in self.above if parent.column < indent][-1]
        siblings = [parent for parent in self.above if parent.column >= indent][:1]
        if path.is_section:
            is_in_line = all(at == indent and each.keys[-1] != ITEM for at, each in siblings)
            return is_in_line and bool(KEY.match(line, indent))
        return not siblings and path.keys[-1:] == ("text",)

    def _key(self, number: int, at: int, sibling: str) -> tuple[str, int] | None:
        """The key that starts at the column `at`, and the column of its value."""
        line, parent = self.lines[number], self.above[-1]
        is_item = at > indent_of(line)
        if sibling and not is_item:  # else each key would be read to the end of its section
            parent = Parent(at, parent.path)
        if line.startswith("#", at) and not NUMBERED.match(line, at):
            return None
        if not (found := KEY.match(line, at)):
            tight = None if is_item else _TIGHT_KEY.match(line, at)
            return (tight[1], tight.end()) if tight and (sibling or self._fits(tight[1])) else None
        key = found[1].rstrip(" ")
        comment = " # " if is_item else r"  # | # (?!\d)"  # `Locker # 12: gold` is a name
        if not _QUOTED.fullmatch(key) and (
            re.search(comment, key) or (key[0] != "[" and enclosed(self.source, parent, number, at))
        ):
            return None
        if not (is_item or sibling) and self._starts_prose(key, number, at):
            return None
        rest = _REST_OF_NAME.fullmatch(line, found.end())  # as in `Room 3: The Pit:`
        may_go_on = rest and plain_key(key) not in PROSE_KEYS and not key[0].isdigit()
        if rest and may_go_on and any(self.lines[number + 1 : self.source.end(number, at)]):
            return f"{key}: {rest[1]}", len(line)
        return key, found.end()

    def _fits(self, key: str) -> bool:
        """Whether `key:value` is a key and a value, though the standard would read it as text."""
        path = self.above[-1].path
        if path.list_of in ("names", "words") or path.key in (
            "",
            "pick",
            "change",
            "extra",
            "details",
        ):
            return True
        return plain_key(key) in self.known.keys and not (path.is_text or path.is_extra)

    def _starts_prose(self, key: str, number: int, at: int) -> bool:
        """Whether `Warning: it bites.` has a line with no key below it, and so is no mapping."""
        parent = self.above[-1]
        if not parent.path.is_text or key.islower() or plain_key(key) in self.known.keys:
            return False
        below = filter(None, self.lines[number + 1 : self.source.end(number, parent.column)])
        beside = (line for line in below if indent_of(line) == at and line[at] not in "#?:")
        return not all(KEY.match(line, at) for line in beside)

    def _mend_key(self, key: str, number: int, at: int) -> str:
        if key[0] == "#" and at == indent_of(self.lines[number]):
            message = "this line may be an entry whose name starts with #, or one commented out"
            hint = f'write `"{key}":` for a name, or `# {key[1:]}:` for a comment'
            self.source.doubt(number, "error", message, hint)
        if _QUOTED.fullmatch(key):
            start = len(self.source.typed_before(number, at))
            typed = _QUOTED.match(self.source.typed[number], start)
            return mend_quoted(typed[0] if typed else key, None)
        return f"{key} " if key[0] == "*" and key[1:] in self.source.aliases else quote(key)
