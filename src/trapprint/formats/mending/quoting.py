"""Quotes and escapes, and how to tell an anchor or a tag from a GM's `&co`."""

import json
import re
from contextlib import suppress

import yaml

from trapprint.formats.keys import CLOSED_KEYS, FILE_KEYS, KeyPath
from trapprint.formats.spaces import plain_spaces
from trapprint.formats.standard_yaml import FILE_ENDING, parse
from trapprint.model.problems import NOWHERE

QUOTED = (
    r"""(?:"(?:[^"\\]|\\[\s\S])*+"|'(?:[^']|''|(?<=\w)'(?=\w))*+'"""
    r"|[“„”][^“„”]*+[”“]|‘(?:[^‘’]|’(?=\w))*+’)"
)
_ANCHOR = re.compile(r"&(?<![^\s\[{,:]&)([\w-]+)(?!\S)")
_ALIAS = re.compile(r"\*(?<![^\s\[{,:]\*)([\w-]+)(?=[^\S\n]*+(?:\n|$|[,:\]}#]))")
_PROPERTY = re.compile(
    r"(?:&(?P<anchor>[A-Za-z0-9_-]+)|(?P<bare>!)"
    r"|!(?:!|<tag:yaml.org,2002:)(?:str|int|float|bool|null|timestamp|map|seq|merge)>?)(?:\s+|$)"
)
_NO_WORDS = re.compile(rf"[\[{{&]|!!|(?:{QUOTED}|[|>][-+\d]*)?\s*+(?:$|[#,:\]}}])")
_NEEDS_NO_QUOTES = re.compile(r"(?:(?:[\w~+]|-\w|<<)[^:#\n]*)?")
_SURROGATES = re.compile(r"\\\\|((?:\\u[dD][89a-fA-F][0-9a-fA-F]{2})+)")


def quote(text: str, always: bool = False) -> str:
    """`text` as standard YAML. It stays bare where it can, so that `null` and `<<` still count."""
    is_safe = not always and _NEEDS_NO_QUOTES.fullmatch(text)
    return text if is_safe else json.dumps(text, ensure_ascii=False)


def aliases_in(source: str) -> set[str]:
    """The names that are both set, by `&name`, and used, by `*name`."""
    return set(_ANCHOR.findall(source)) & set(_ALIAS.findall(source))


def skip_properties(text: str, at: int, path: KeyPath, aliases: set[str]) -> int:
    """Where the value at `at` starts, once its anchor and tag are passed."""
    while found := _PROPERTY.match(text, at):
        is_unused = found["anchor"] and found["anchor"] not in aliases
        is_text = is_unused and (path.key not in CLOSED_KEYS or path.is_entry)
        if (is_text or found["bare"]) and not _NO_WORDS.match(text, found.end()):
            break
        if found["bare"] and found.end() == len(text):
            break
        at = found.end()
    return at


def mend_quoted(typed: str, path: KeyPath | None) -> str:
    """A value in any kind of quotes, in the standard's. A key has no `path`."""
    if typed[0] == "'":
        return "'" + re.sub("''?", "''", typed[1:-1]) + "'"
    if typed[0] == '"':
        return _mend_escapes(typed, path) if "\\" in typed else typed
    is_speech = path and (path.is_prose or path.is_extra) and not _is_label(path)
    return "'" + plain_spaces(typed if is_speech else typed[1:-1]).replace("'", "''") + "'"


def _is_label(path: KeyPath) -> bool:
    is_code = path.key == "notation" or (path.key == "effect" and path.keys[0] != "traps")
    return (is_code or path.key in ("name", "title")) and not (path.is_entry or path.is_extra)


def _mend_escapes(typed: str, path: KeyPath | None) -> str:
    """Backslashes are taken as typed if they are no escapes, or would spoil a file's name."""
    standard = _SURROGATES.sub(_whole_characters, typed)
    with suppress(yaml.YAMLError):
        (value,) = (e.value for e in parse(standard, NOWHERE) if isinstance(e, yaml.ScalarEvent))
        is_file = path and path.key in {*FILE_KEYS, "back", "includes"} and not path.is_entry
        if value.isprintable() or not (is_file and FILE_ENDING.search(typed)):
            return standard
    return re.sub(r'\\\\|\\(?!")', r"\\\\", typed)


def _whole_characters(escapes: re.Match[str]) -> str:
    """JSON writes a character beyond U+FFFF as two escapes, which libyaml refuses."""
    if not escapes[1]:
        return escapes[0]
    return bytes.fromhex(escapes[1].replace("\\u", "")).decode("utf-16-be", "replace")
