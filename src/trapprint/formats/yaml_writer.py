"""Writes YAML as a careful person would type it: few quotes, short lines, and comments."""

import io
import re
import textwrap
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.emitter import RoundTripEmitter
from ruamel.yaml.resolver import VersionedResolver
from ruamel.yaml.scalarstring import FoldedScalarString, LiteralScalarString

WIDTH = 100
_UNPRINTABLE = re.compile(
    "[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)
# Valid with no quotes, but our loader would mend it, or other tools would not read it as text.
_MISREAD = re.compile(
    r"(?i)^[\s?:=<“”‘’–—•]|^-(?!\d)|\s$|[^\S ]|^(yes|no|on|off|true|false|null|~|0\d+|)$"
)


@dataclass(frozen=True)
class Commented:
    """A value with a comment: after it where that fits, and else above it."""

    value: Any
    comment: str


@dataclass(frozen=True)
class Inline:
    """A mapping or a list of scalars on one line, as in `{force: 12, reason: 10}`."""

    value: Mapping[Any, object] | Sequence[object]


class _AllText(VersionedResolver):
    versioned_resolver: Any = {}  # so that 15 and +5 need no quotes


class _Emitter(RoundTripEmitter):
    MAX_SIMPLE_KEY_LENGTH = 1000  # a long name is still written `name:`

    def choose_scalar_style(self) -> Any:
        style, text = super().choose_scalar_style(), self.event.value
        breaks_brackets = self.flow_level and re.search("[:?]", text)
        is_unsafe = breaks_brackets or _MISREAD.search(text) or _UNPRINTABLE.search(text)
        return '"' if style == "'" or (is_unsafe and not style) else style


def to_yaml(document: object, heading: str = "") -> str:
    """`document` as a file under the comment `heading`. A key whose value is None is left out."""
    yaml, written = YAML(), io.StringIO()
    yaml.Resolver, yaml.Emitter = _AllText, _Emitter
    yaml.width = 10**9  # only blocks are wrapped, at the places that `_text` gives
    yaml.indent(mapping=2, sequence=4, offset=2)
    yaml.dump(_node(document), written)
    comments = (f"# {line}\n" for part in heading.splitlines() for line in _wrapped(part, 2))
    return "".join(comments) + textwrap.dedent(written.getvalue())  # ruamel indents a top list


def named_entries(entries: Sequence[tuple[str, Any]], as_list: bool = False) -> object:
    """A deck's section: a mapping by name, or a list if a name is used twice."""
    by_name = dict(entries)
    # YAML refuses a very long key.
    if not as_list and len(by_name) == len(entries) and all(len(name) < 200 for name in by_name):
        return by_name
    return [
        {"name": Commented(name, fields.comment), **fields.value}
        if isinstance(fields, Commented)
        else {"name": name, **fields}
        for name, fields in entries
    ]


def _node(value: object, indent: int = 0, key: object = "", inline: bool = False) -> Any:
    """`value` in ruamel.yaml's types, which carry comments and styles."""
    if isinstance(value, Commented | Inline):
        return _node(value.value, indent, key, inline or isinstance(value, Inline))
    entries: dict[Any, object]
    node: Any
    if isinstance(value, Mapping):
        entries = {str(name): each for name, each in value.items() if each is not None}
        node = CommentedMap((n, _node(each, indent + 2, n, inline)) for n, each in entries.items())
    elif isinstance(value, list | tuple):
        entries = dict(enumerate(value))
        node = CommentedSeq(_node(each, indent + 2, "", inline) for each in value)
    else:
        text = "yes" if value is True else "no" if value is False else str(value)
        return text if inline else _text(text, indent, indent + len(str(key)) - 1)
    if inline or not node:
        node.fa.set_flow_style()
        return node
    for index, (name, each) in enumerate(entries.items()):
        is_nested = not (isinstance(node[name], str) or node[name].fa.flow_style())
        if index and is_nested and indent <= 2:
            node.yaml_set_comment_before_after_key(name, before="\n")
        if isinstance(each, Commented) and (comment := _UNPRINTABLE.sub(" ", each.comment)):
            column = indent + to_yaml({name: each.value}).index("\n") + 2
            if column + len(comment) + 2 > WIDTH:
                above = "\n".join(_wrapped(comment, indent + 2))
                node.yaml_set_comment_before_after_key(name, above or None, indent)
            elif isinstance(node[name], LiteralScalarString | FoldedScalarString):
                node[name].comment = f"  # {comment}"
            else:
                node.yaml_add_eol_comment(f"# {comment}", name, column)
    return node


def _text(text: str, indent: int, column: int) -> Any:
    """Long text becomes a block, where that would read back the same."""
    body = text.removesuffix("\n")
    lines = body.split("\n")
    if (len(lines) == 1 and column + len(text) < WIDTH) or body != body.strip():
        return text
    if any(_UNPRINTABLE.search(line) or line != line.rstrip() for line in lines):
        return text
    can_fold = not any(re.search(r"  |[^\S ]", line) for line in lines if line[:1] != " ")
    if not can_fold or (len(lines) > 1 and all(indent + len(line) <= WIDTH for line in lines)):
        return LiteralScalarString(text)
    wrapped = (line if line[:1] == " " else "\a".join(_wrapped(line, indent)) for line in lines)
    folded: Any = FoldedScalarString(text)
    folded.fold_pos = [fold.start() for fold in re.finditer("\a", "\n".join(wrapped))]
    return folded


def _wrapped(text: str, indent: int) -> list[str]:
    text, width = _UNPRINTABLE.sub(" ", text), max(40, WIDTH - indent)
    return textwrap.wrap(text, width, break_long_words=False, break_on_hyphens=False)
