"""The keys at the top of a deck file, beside its sections."""

from typing import Annotated

from pydantic import Field

from trapprint.files.font_files import characters_of
from trapprint.model.located import Node, Pairs, Text, plain_key
from trapprint.model.piece import File, Icon
from trapprint.model.problems import Invalid, closest
from trapprint.render.art import open_art
from trapprint.systems.common.backs import BackField
from trapprint.systems.registry import CATCH_ALL, DEFAULT_SYSTEM, SYSTEMS
from trapprint.validation import fields
from trapprint.validation.base import Model, Reading
from trapprint.validation.fields import (
    Codes,
    Line,
    OwnFile,
    Paragraphs,
    YesOrNo,
    one_of,
    read_as,
    read_in_context,
)
from trapprint.validation.shapes import shape_of, shaped


@shaped(shape_of(one_of(SYSTEMS)))
def _read_system(node: object) -> str:
    try:
        return one_of(SYSTEMS)(node)
    except Invalid as fault:
        if isinstance(node, str) and not closest(node, SYSTEMS):
            fault.hint += f"; {CATCH_ALL} is for D&D, Pathfinder and any other game"
        raise


def _read_fonts(node: Node, reading: Reading) -> tuple[File, ...]:
    fonts = []
    for item in fields.items(node):
        with reading.catching(item.place, "font"):
            font = fields.file(item, reading)
            with reading.catching(item.place, f'"{font.name}"'):
                characters_of(font.path)
                fonts.append(font)
    return tuple(fonts)


def _read_icons(node: Node, reading: Reading) -> tuple[Icon, ...]:
    if not isinstance(node, Pairs):
        raise Invalid("needs a name for each file", "write it as `icons: {skull: art/skull.svg}`")
    icons = []
    for name, value in node.pairs:
        with reading.catching(value.place, "icon"):
            picture = fields.file(value, reading)
            with reading.catching(value.place, f'"{picture.name}"'):
                open_art(picture.path)
                icons.append(Icon(plain_key(name).replace("_", "-"), picture.path))
    return tuple(icons)


def _read_name(node: Node) -> Text:
    return Text(fields.text(node), node.place)


@shaped({"type": ["object", "string", "null"]})
def _house_rules(node: Node) -> Node:
    return node  # the system reads them: see house_rules.py


class Header(Model):
    SPELLINGS = {"includes": "include", "credits": "credit", "font": "fonts", "changes": "change"}
    SPELLINGS |= {"license": "licence", "authors": "author"}
    NEWER_KEYS = frozenset(
        {"change", "rules", "author", "licence", "cover", "blurb", "introduction"}
    )

    title: Line = Field(
        "",
        description="The deck's name, for the foot of its traps, each sheet's margin and the "
        "PDF's properties.",
    )
    system: Annotated[str, read_as(_read_system)] = Field(
        DEFAULT_SYSTEM.name, description=f"The game that its traps are for: {', '.join(SYSTEMS)}."
    )
    game: Line = Field("", description="The game of every stat block that names none, such as 5e.")
    include: Annotated[tuple[str, ...], fields.list_of(_read_name)] = Field(
        (),
        description="Other decks to print with it: files of yours, or the names of bundled decks.",
    )
    pick: Annotated[object, read_as(lambda node: node)] = Field(
        None, description="Which of the included entries to keep. Left out, all are kept."
    )
    change: Annotated[object, read_as(lambda node: node)] = Field(
        None,
        description="Edits to included entries. Name each in its section, with only the keys that "
        "differ.",
    )
    rules: Annotated[object, read_as(_house_rules)] = Field(
        None, description="The card game's house rules, or a file that holds them."
    )
    language: fields.LanguageCode = Field(
        None, description="The language of what trapprint prints, as a code such as de."
    )
    credit: Line = Field(
        "", description="Who made it, for each sheet's margin and the PDF's properties."
    )
    author: Line = Field("", description="Who wrote it, for the book and the box.")
    licence: Paragraphs = Field("", description="What others may do with it, for the book.")
    cover: OwnFile = Field(None, description="An image file, for the book's cover and the box.")
    blurb: Paragraphs = Field("", description="A few lines for the back of the book and the box.")
    introduction: Paragraphs = Field("", description="The book's first chapter.")
    template: OwnFile = Field(
        None, description="A template file of your own, which draws the fronts of `cards`."
    )
    trap_template: OwnFile = Field(
        None, description="A template file of your own, which draws both sides of `traps`."
    )
    stylesheet: OwnFile = Field(
        None, description="A CSS file of your own, which changes colours and type."
    )
    fonts: Annotated[tuple[File, ...], read_in_context(_read_fonts)] = Field(
        (), description="Font files, for characters that the bundled fonts lack."
    )
    icons: Annotated[tuple[Icon, ...], read_in_context(_read_icons)] = Field(
        (), description="Your own icons: a name for each image file."
    )
    back: BackField = Field(
        None,
        description="The back of each card that has no back of its own and is in no pile. A trap "
        "keeps its story side.",
    )
    logo: OwnFile = Field(
        None, description="An image file, for the foot of each card, the book and the box."
    )
    numbering: YesOrNo = Field(False, description='yes prints "12 / 30" at the foot of each card.')
    allow: Codes = Field(
        (), description="The codes of checks to switch off for the whole file, such as thin-trap."
    )
