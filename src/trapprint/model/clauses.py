"""Cuts rules text into clauses, but never inside brackets."""

import re
from collections.abc import Iterator


def mask_brackets(words: str) -> str:
    """`words` with underscores for whatever is in brackets, so that a search skips it."""
    opened: list[int] = []
    spans: list[tuple[int, int]] = []
    for bracket in re.finditer(r"[()\[\]]", words):
        if bracket[0] in "([":
            opened.append(bracket.end())
        elif opened:
            start = opened.pop()
            while spans and spans[-1][0] > start:
                spans.pop()
            spans.append((start, bracket.start()))
    letters = list(words)
    for start, end in spans:
        letters[start:end] = "_" * (end - start)
    return "".join(letters)


def in_clauses(words: str) -> Iterator[tuple[str, str]]:
    """Each clause, with the semicolon or comma that comes before it."""
    start, mark = 0, ";"
    for end in re.finditer(r";|,(?!\d{3})|$", mask_brackets(words)):
        if clause := words[start : end.start()].strip():
            yield mark, clause
            mark = ","
        start, mark = end.end(), ";" if ";" in (mark, end[0]) else ","
