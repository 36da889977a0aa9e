"""Tables with a GM's own columns, in a spreadsheet or a text: a trap or a result in each row."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import filterfalse

from trapprint.formats.spreadsheet import Worksheet
from trapprint.importers.block import UNNAMED, Block
from trapprint.importers.fields import OF_A_TRAP, TRAP_WORD, fill, is_nothing
from trapprint.importers.harvest import Harvest, Result, Table
from trapprint.importers.leftovers import Leftovers
from trapprint.importers.lifting import HAS_NUMBERS
from trapprint.importers.readers.results import as_result, as_trap
from trapprint.importers.text.labels import field_called
from trapprint.importers.text.prose import card_text, plain_text
from trapprint.importers.text.source import Line
from trapprint.importers.text.tags import unknown_tags
from trapprint.model.dice import Dice
from trapprint.model.problems import Invalid, Place
from trapprint.systems.tables.ranges import read_spans

DIE = re.compile(r"(?<!\w)\d{0,2}[dD](?:\d{1,4}\b|%)")
_ROLL_COLUMN = re.compile(
    rf"(?i)(?:(?:dice|die|roll):? ?)?\(?{DIE.pattern}\)?(?: roll| result)?|roll"
)
_NUMBER_COLUMN = re.compile(r"(?i)#|no\.?|id|")
_LINK = re.compile(r"\[\[|\]\(|<a ")
_TOTAL = re.compile(r"(?i)(?:grand )?(?:totals?|sum|average):?")
_DIVIDER = re.compile(
    r"(?i)\W*(?:(?:level|floor|tier|part|chapter|act)s? [\dIVX]+\b.*|.* traps\W*)"
)
_OF_GOODS = re.compile(
    r"(?i)school|casting time|components|weight|rarity|cost|price|speed|alignment"
)
_POINT = re.compile(r"(?<=^\d)\.0+$|(?<=^\d\d)\.0+$")  # as programs export whole numbers
_HARMS = {"effect", "save", "damage", "attack", "description"}
_ROWS_ABOVE_THE_HEADER = 30


@dataclass(frozen=True)
class Row:
    cells: Sequence[str]
    place: Place


def read_worksheet(sheet: Worksheet, is_forced: bool) -> Harvest:
    """`is_forced` takes its rows for traps whatever its columns are called."""
    top = sheet.rows[:_ROWS_ABOVE_THE_HEADER]
    if not top:
        return Harvest()
    header = max(top, key=lambda row: len({*filter(None, map(field_called, row))}))
    below = sheet.rows[sheet.rows.index(header) + 1 :]
    totals = [row for row in below[-1:] if _TOTAL.fullmatch(next(filter(None, row)))]
    kept = (row for row in below if row != header and row not in totals)
    rows = [Row([card_text(_POINT.sub("", cell)) for cell in row], row[0].place) for row in kept]
    title = sheet.place.worksheet or re.sub(r".*[/\\]|\.\w+$", "", sheet.place.file or "")
    is_about_traps = is_forced or bool(TRAP_WORD.search(f"{title} {sheet.place.file}"))
    labels = [plain_text(cell) for cell in header]
    if not is_forced and _is_of_other_things(labels, f"{title} {sheet.place.file}"):
        return Harvest()
    found = read_rows(Row(labels, header[0].place), rows, title, is_about_traps)
    for row in () if found.is_empty else totals:
        message = "left out, for adding up the rows above"
        found.problems.append(row[0].place.note("totals", message, "if it is a trap, rename it"))
    for row in () if found.is_empty else below:
        found.problems += (p for cell in row for p in unknown_tags(cell, cell.place))
        found.problems += (each.as_warning() for each in sheet.faults_in(row))
    return found


def read_tables(text: Leftovers) -> Harvest:
    source, parts = text.source, []
    for table in list(_tables(text)):
        lines = source.lines[table.start : table.stop]
        header, *rows = (Row(line.cells, source.place(line.start)) for line in lines)
        is_linked = all(_LINK.search(source.typed[line.number - 1]) for line in lines[1:])
        if is_linked and not {*map(field_called, header.cells)} & {"trigger", "effect", "damage"}:
            continue  # an index
        if not text.is_forced and _is_of_other_things(header.cells, text.title(table[0])):
            continue
        found = read_rows(header, rows, text.title(table[0]), text.is_about_traps(table[0]))
        if not found.is_empty:
            text.used.update(table)
            parts.append(found)
    return Harvest.of(parts)


def _is_of_other_things(labels: Sequence[str], title: str) -> bool:
    """Spells, weapons and monsters have a name and damage too."""
    if {*map(field_called, labels)} & OF_A_TRAP or any(map(TRAP_WORD.search, [title, *labels])):
        return False
    return any(map(_OF_GOODS.fullmatch, labels))


def _tables(text: Leftovers) -> Iterator[range]:
    lines = text.source.lines
    for run in text.runs():
        start = None
        for index in (*run, None):
            line = None if index is None else lines[index]
            if start is not None and not (line and _goes_on(lines[start], line)):
                yield range(start, run.stop if index is None else index)
                start = None
            if start is None and line and line.cells:
                start = index


def _goes_on(header: Line, line: Line) -> bool:
    if not (line.cells and line.after_gap):
        return bool(line.cells)
    is_header = _ROLL_COLUMN.fullmatch(line.cells[0]) or all(map(field_called, line.cells))
    return len(line.cells) == len(header.cells) and not is_header


def read_rows(header: Row, rows: Sequence[Row], title: str, is_about_traps: bool) -> Harvest:
    labels, dividers = list(header.cells), list[Row]()
    if len(labels) > 2:
        dividers, rows = [*filter(_is_divider, rows)], [*filterfalse(_is_divider, rows)]
    is_rolled = bool(_ROLL_COLUMN.fullmatch(labels[0]))
    first = int(is_rolled or (bool(_NUMBER_COLUMN.fullmatch(labels[0])) and _are_numbered(rows)))
    keys = [field_called(label) for label in labels[first:]]
    if not keys:
        return Harvest()
    is_about_traps |= any(TRAP_WORD.fullmatch(label.removesuffix(" Name")) for label in labels)
    has_harm = bool({*keys} & _HARMS) or any(HAS_NUMBERS.search(" ".join(r.cells)) for r in rows)
    has_own = len({*keys} & (OF_A_TRAP | {"save"})) + len({*keys} & {"damage", "effect"}) > 1
    is_of_traps = (has_own and bool({*keys} & OF_A_TRAP)) or {"save", "damage"} <= {*keys}
    if "name" not in keys and keys[0] is None and is_of_traps and not _are_numbered(rows, first):
        labels[first] = keys[0] = "name"
    is_of_traps |= is_about_traps and has_harm
    found, has_names = Harvest(), "name" in keys and (is_of_traps or len(keys) == 1)
    if is_rolled and (is_about_traps or is_of_traps or "trigger" in keys):
        table = Table(
            title.capitalize() if title.isalpha() else title,
            header.place,
            "".join(DIE.findall(labels[0])),
            [],
        )
        for row in rows:
            what = _entry(labels[1:], row.cells[1:], has_names, is_of_traps or is_about_traps)
            table.results += _results(row, table, what, found)
            found.blocks += _placed(what, row)
        found.tables += [table] * bool(table.results)
    elif is_of_traps and ("name" in keys or ("trigger" in keys and keys[0] != "level")):
        for row in rows:
            what = _entry(labels[first:], row.cells[first:], True, True)
            found.blocks += _placed(
                as_trap("", what) if what and isinstance(what, str) else what, row
            )
    for row in dividers if found.blocks else ():
        message = f'"{"".join(row.cells)}" is left out, as a heading among the rows'
        hint = "if it is a trap, fill in another of its cells"
        found.problems.append(row.place.note("not-a-trap", message, hint))
    for block in found.blocks:
        block.name = block.name or UNNAMED
    return found


def _is_divider(row: Row) -> bool:
    filled = [*filter(None, row.cells)]
    return len(filled) == 1 and len(filled[0]) < 40 and bool(_DIVIDER.fullmatch(filled[0]))


def _are_numbered(rows: Sequence[Row], column: int = 0) -> bool:
    return all("".join(row.cells[column : column + 1])[:1].isdigit() for row in rows)


def _placed(what: Block | str, row: Row) -> list[Block]:
    if isinstance(what, str):
        return []
    what.place = row.place
    return [what]


def _entry(
    labels: Sequence[str], cells: Sequence[str], has_names: bool, is_of_traps: bool
) -> Block | str:
    padded = [*labels, *[""] * len(cells)]  # a cell past the header belongs to the effect
    pairs = [pair for pair in zip(padded, cells, strict=False) if not is_nothing(pair[1])]
    if len(labels) == 1 and len(pairs) == 1:
        return as_result(pairs[0][1], is_of_traps and (has_names or not field_called(labels[0])))
    if has_names and pairs:
        return fill(Block(), pairs)
    return "; ".join(f"**{label}:** {cell}" if label else cell for label, cell in pairs)


def _results(row: Row, table: Table, what: Block | str, found: Harvest) -> list[Result]:
    try:
        dice = Dice.read(table.dice) if table.dice else None
    except Invalid:
        dice = None
    try:
        spans = read_spans(row.cells[0].rstrip("."), dice, nought_is_top=dice == Dice(1, 10))
    except Invalid as fault:
        message = f'"{table.name}": {fault.message}, so this row is not in the roll table'
        found.problems.append(
            row.place.warning("bad-range", message, "add it in the imported deck")
        )
        return []
    return [Result(low, high, what) for low, high in spans if what]
