"""Mends what is in quotes or brackets, and tells an anchor or a tag from a GM's `&co`."""

import json
import re
from contextlib import suppress

import yaml

from trapprint.formats.keys import CLOSED_KEYS, FILE_KEYS, ITEM, KeyPath
from trapprint.formats.spaces import plain_spaces
from trapprint.formats.standard_yaml import FILE_ENDING, MOST_DEPTH, parse, too_big
from trapprint.model.problems import NOWHERE, Place

QUOTED = (
    r"""(?:"(?:[^"\\]|\\[\s\S])*+"|'(?:[^']|''|(?<=\w)'(?=\w))*+'"""
    r"|[“„”][^“„”]*+[”“]|‘(?:[^‘’]|’(?=\w))*+’)"
)
_QUOTED = re.compile(QUOTED)
_ANCHOR = re.compile(r"&(?<![^\s\[{,:]&)([\w-]+)(?!\S)")
_ALIAS = re.compile(r"\*(?<![^\s\[{,:]\*)([\w-]+)(?=[^\S\n]*+(?:\n|$|[,:\]}#]))")
_PROPERTY = re.compile(
    r"(?:&(?P<anchor>[A-Za-z0-9_-]+)|(?P<bare>!)"
    r"|!(?:!|<tag:yaml.org,2002:)(?:str|int|float|bool|null|timestamp|map|seq|merge)>?)(?:\s+|$)"
)
_NO_WORDS = re.compile(rf"[\[{{&]|!!|(?:{QUOTED}|[|>][-+\d]*)?\s*+(?:$|[#,:\]}}])")
_TOKEN = re.compile(
    r"(?P<gap>(?:[\s\u200b]|(?<=\s)#(?!\d[^\n#,\]}]*+[,\]}]|[0-9a-fA-F]{3,6} *[,\]}]).*)++)"
    rf"|(?P<quoted>{QUOTED})(?=[\s\u200b]*+(?:$|[#,:\]}}])|[^\S\n]*+\n)"
    r"""|(?P<sign>[\[\]{},]|[:?](?=[\s,\[\]{}])|(?<=["'”’\s]):)"""
    r"|(?P<plain>(?:[^\s,:\[\]{}]|:(?![\s,\[\]{}])|\s++(?=[^#,:\[\]{}]|#\d))++)"
)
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


def mend_enclosed(
    source: str, at: int, path: KeyPath, aliases: set[str], place: Place
) -> tuple[str, int] | None:
    """The quotes or brackets that open at `at`, and where they close. None if they never do."""
    if source[at] not in "[{":
        quoted = _QUOTED.match(source, at)
        return quoted and (mend_quoted(quoted[0], path), quoted.end())
    mended: list[str] = []
    opened: list[KeyPath | None] = []  # what follows a comma in each: an item, or None for a key
    owners, key = [path], ""  # the path to each open bracket, and the last words read
    here: KeyPath | None = path  # the path to the next value, or None if a key is next
    while token := _TOKEN.match(
        source, start := skip_properties(source, at, here or path, aliases)
    ):
        text = token[0]
        if token["gap"]:
            text = re.sub(".", " ", text)
        elif token["quoted"]:
            key, text = text[1:-1], mend_quoted(text, here)
        elif token["plain"]:
            key, text = text, _mend_plain(text, aliases)
        elif text in "[{":
            owners.append(here or path)
            opened.append(here := owners[-1].then(ITEM) if text == "[" else None)
            if len(opened) > MOST_DEPTH:
                raise too_big(place)
        elif text in "]}":
            del owners[-1], opened[-1]
        elif text == ",":
            here = opened[-1]
        elif text == ":":
            here = (opened[-1] or owners[-1]).then(key)
            text += " " * (source[token.end() : token.end() + 1] in ",]}")
        mended.append(plain_spaces(source[at:start]) + text)
        at = token.end()
        if not opened:
            return "".join(mended), at
    return None


def _mend_plain(typed: str, aliases: set[str]) -> str:
    """Words in brackets. `force:15` lacks a space, and `Room #3` or `*Old* bones` needs quotes."""
    text = plain_spaces(typed).replace("\t", " ")
    if text[:1] in "\"'" or (text[0] == "*" and text[1:] in aliases):
        return text  # quotes that don't close, or lack a comma, are for the parser to report
    if re.search(r"#|^[*&!%@`|>?:]|^-( |$)", text):
        return "'" + text.replace("'", "''") + "'"
    return re.sub(r"(?<=[A-Za-z]):(?=[-+−]?\d+$)", ": ", text)
