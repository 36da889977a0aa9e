"""Tells a GM whose file is no deck that `trapprint import` can read it."""

from dataclasses import replace
from pathlib import Path

from trapprint.formats.suffixes import SPREADSHEET_SUFFIXES
from trapprint.loader.locating import DECK_SUFFIXES, deck_files
from trapprint.model.problems import Problem, errors


def with_advice_to_import(
    problems: list[Problem], path: Path, typed: str, has_entries: bool
) -> list[Problem]:
    """One error stands for all that another program's file has when it is read as a deck."""
    unknown = [each for each in problems if each.code == "unknown-column"]
    is_lost = errors(problems) or not has_entries
    if path.is_dir():
        is_lost, unknown = not deck_files(path), []
    elif path.suffix.lower() in SPREADSHEET_SUFFIXES:
        is_lost = any(each.code in ("no-header", "missing-key") for each in errors(problems))
    elif path.suffix.lower() in DECK_SUFFIXES and has_entries:
        return problems
    if not (is_lost or unknown):
        return problems
    from trapprint.importers.recognising import needs_importing

    if not (advice := needs_importing(path, typed)):
        return problems
    if path.suffix.lower() in (".yaml", ".yml"):  # it may be a deck with a slip in it
        return [*problems, replace(advice, severity="note")]
    if is_lost and not (has_entries and path.suffix.lower() in SPREADSHEET_SUFFIXES):
        return [advice]
    return [replace(p, hint=f"{p.hint}; or {advice.hint}") if p in unknown else p for p in problems]
