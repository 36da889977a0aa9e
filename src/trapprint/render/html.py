"""The HTML of one face."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Any

from markupsafe import Markup, escape

from trapprint.files import bundled
from trapprint.files.languages import translator
from trapprint.model.colors import mix
from trapprint.model.phrases import phrase, phrase_in
from trapprint.model.piece import Derived, File, Icon, No, Piece, Prose, Row
from trapprint.model.problems import Invalid
from trapprint.model.sizes import POINTS_PER_MM
from trapprint.model.text_tables import (
    COLUMNS_ON_A_CARD,
    COLUMNS_ON_A_PAGE,
    is_table_row,
    with_tables,
)
from trapprint.render import markup
from trapprint.render.art import open_art
from trapprint.render.draft import Draft, Flow
from trapprint.render.fonts import ALL_ICONS, as_text_symbols
from trapprint.render.geometry import TEXT_FLOOR, Geometry
from trapprint.render.markup import Paragraph, Run

_BEFORE_EMPHASIS = re.compile(r" (<[bi]>)")
_BEFORE_ICON = re.compile(r' (?=<(span|img) class="(icon|dagger))')


class Composer:
    """Turns one piece's drafts into HTML, and notes the pictures and icons that they use."""

    def __init__(self, piece: Piece, geometry: Geometry) -> None:
        self.piece, self.geometry = piece, geometry
        self.own_template = piece.design.template if piece.takes_own_template else None
        self.pictures: dict[str, Path] = {}  # by URL
        self.icon_authors: set[str] = set()
        self._theme = geometry.theme
        self._translator = translator(piece.design.language)
        self._translated = self._translator.phrases
        self._icons = markup.Icons(piece.design.icons)
        self._data = self._plain(piece.data)

    def flow(self, items: Sequence[Prose | Row] | None = None) -> Flow:
        """`items`, or else the piece's flow, cut into paragraphs and rows."""
        return tuple(
            part
            for item in (self.piece.flow if items is None else items)
            for part in (self._parsed(item) if isinstance(item, Prose) else [item])
        )

    def html(self, draft: Draft) -> str:
        """A `section`, without its end tag. Raises DeckError if the GM's template fails."""
        flow = [self._item(item, index) for index, item in enumerate(draft.flow)]
        part, parts = draft.part or (1, 1)
        # On a trap's further side, its first item is the heading over what is carried on.
        if part > 1 or draft.side == "story":
            start = 1 if draft.side else 0
            for first in draft.flow[start : start + 1]:
                flow[start:start] = map(self._item, self._repeated_above(first))
        card = self._data | {
            "flow": flow,
            "text": Markup("").join(item for item in flow if isinstance(item, Markup)),
            "part": part,
            "parts": parts,
        }
        card |= {"side": draft.side, "goes_on": draft.goes_on} if draft.side else {}
        body = self._render(self.own_template or self.piece.template, card=card)
        classes = self._classes(draft)
        if parts > 1 and 'class="part"' not in body:
            classes.append("with-part")
            mark = self._translated(phrase("$part of $parts", part=part, parts=parts))
            body += Markup(f'<span class="part">{escape(mark)}</span>')
        opening = f'<section class="{" ".join(classes)}" style="{self._style(draft)}">'
        return as_text_symbols(self._translator.dice_in(opening + str(body)))

    def every_side(self) -> str:
        """Its HTML before fitting, to see what its template does."""
        if self.piece.story is None:
            return self.html(Draft(self.flow()))
        story = Draft(self.flow(self.piece.story), side="story")
        return self.html(Draft(self.flow(), side="play")) + self.html(story)

    def _render(self, template: str | File, **variables: object) -> Markup:
        from trapprint.render.templates import render  # a build from the cache needs no Jinja

        return render(template, self.piece.design, self.geometry.theme, self._variables | variables)

    @cached_property
    def _variables(self) -> dict[str, object]:
        """What every template is given."""
        geometry = self.geometry
        face = {
            "width": geometry.size.width,
            "height": geometry.size.height,
            "bleed": geometry.bleed,
            "rem": geometry.text_size / POINTS_PER_MM,
            "compact": geometry.compact,
            "theme": geometry.theme.name,
            "two_sided": geometry.two_sided,
        }
        return {
            "face": face,
            "deck": self._plain({"title": "", "number": "", "logo": None, **self.piece.in_set}),
            "theme": {"filled": self._theme.filled, "colors": dict(self._theme.colors)},
            "icon": self._named_icon,
            "rich": self._rich,
            "paragraphs": self._paragraphs,
            "shades": lambda color: self._theme.shades(color),
            "mix": mix,
            "ornament": self._ornament,
            "phrase": self._phrase,
            "phrase_in": self._phrase_in,
        }

    def _ornament(self, name: str, **given: object) -> Markup:
        """The theme's drawing of that name, if it has one."""
        from trapprint.render.templates import has_template

        template = f"ornaments/{name}.html"
        if not has_template(template, self.piece.design, self._theme):
            return Markup("")
        color = self._theme.color_of(str(given.pop("color", self.piece.data.get("color")) or ""))
        usual = {"group": self.piece.group, **self.geometry.size._asdict()}
        drawing = self._render(template, color=color, **usual | given)
        return Markup('<div class="ornament decoration of-{}">{}</div>').format(name, drawing)

    def _classes(self, draft: Draft) -> list[str]:
        template = "own" if self.own_template else PurePosixPath(self.piece.template).stem
        flags = {
            "compact": self.geometry.compact,
            "narrow": self.geometry.narrow,
            "no-art": draft.art_height == 0,
            f"side-{draft.side}": draft.side is not None,
            "art-shrunk": bool(draft.art_height),
            "shrunk": draft.text_size is not None,
            "bundled-fonts": draft.bundled_fonts,
            "title-shrunk": draft.title_size is not None,
            f"title-breaks-{draft.title_breaks}": draft.title_breaks != "nowhere",
        }
        kind = "is-page" if self.geometry.is_page else "is-card"
        group = [f"group-{self.piece.group}"] if self.piece.group else []
        return ["face", kind, f"as-{template}", *group, *(name for name, on in flags.items() if on)]

    def _style(self, draft: Draft) -> str:
        # WeasyPrint has no min() or max() for font sizes, so those are worked out here.
        small = max(TEXT_FLOOR, 0.9 * (draft.text_size or self.geometry.text_size))
        widest = self.geometry.widest_art * (
            1.4 if draft.side else 1
        )  # a trap's has no value by it
        art_scale = min(1, widest / (draft.art_height or self.geometry.art_height))
        declarations = [
            self._theme.shades(self.piece.data.get("color")),
            f"--small:{small:.2f}pt;--art-scale:{art_scale:.3f}em",
        ]
        if draft.text_size:
            declarations.append(f"--fit-text:{draft.text_size}pt")
        if draft.title_size:
            declarations.append(f"--fit-title:{draft.title_size}pt")
        if draft.art_height:
            declarations.append(f"--fit-art:{draft.art_height:.2f}mm")
        declarations += [f"--fit-{name}:{size}pt" for name, size in draft.box_sizes.items()]
        return ";".join(declarations)

    def _plain(self, value: Any) -> Any:
        """Templates get text, numbers, lists and dicts, and no object that can reach a file."""
        if value is None or type(value) in (str, int, bool):
            return value
        if isinstance(value, Mapping):
            return {self._translated(key): self._plain(inner) for key, inner in value.items()}
        if isinstance(value, list | tuple):
            return [self._plain(inner) for inner in value]
        if isinstance(value, Icon):
            return self._icon(value)
        if isinstance(value, File):
            return self._picture(value.path)
        if isinstance(value, Prose):
            return self._paragraphs(self._translated(value.source))
        if isinstance(value, Derived):
            return self._plain(value.value)
        is_text = isinstance(value, str) and not isinstance(value, No)
        return str(self._translated(value)) if is_text else value

    def _phrase(self, message: str, **values: object) -> str:
        return self._translated(phrase(str(message), **values))

    def _phrase_in(self, context: str, message: str, **values: object) -> str:
        return self._translated(phrase_in(str(context), str(message), **values))

    def _parsed(self, prose: Prose) -> Iterator[Paragraph | Row]:
        source, lead = self._translated(prose.source), self._translated(prose.lead)
        columns = COLUMNS_ON_A_PAGE if self.geometry.is_page else COLUMNS_ON_A_CARD
        for part in with_tables(replace(prose, source=source, lead=lead), columns):
            yield from markup.paragraphs(part, self._icons) if isinstance(part, Prose) else [part]

    def _repeated_above(self, first: Paragraph | Row) -> Iterable[Paragraph | Row]:
        """The heading of a roll table or a table that goes on from the face before."""
        if isinstance(first, Paragraph):
            return self._parsed(first.under) if first.under else ()
        return [first["head"].value] if is_table_row(first) and not first["is_head"] else ()

    def _item(self, item: Paragraph | Row, index: int | None = None) -> Any:
        """Text as HTML, or a row for the template to draw. `index` is its place in the flow."""
        if isinstance(item, Paragraph):
            return self._paragraph(item, index)
        mark = Markup("" if index is None else f'data-row="{index}"')
        if not is_table_row(item):
            row = self._plain(item) | {"mark": mark}
            return self._render(item["template"], row=row) if "template" in item else row
        ends = {" first-row tinted": item["is_head"], " last-row": item["is_last"]}
        cells = Markup("").join(
            Markup('<span style="width: {}%">{}</span>').format(width, self._rich(cell))
            for cell, width in zip(item["cells"], item["widths"], strict=True)
        )
        classes = "".join(name for name, holds in ends.items() if holds)
        return Markup('<span class="block-row{}" {}>{}</span>').format(classes, mark, cells)

    def _picture(self, path: Path) -> str:
        url = open_art(path).url
        self.pictures[url] = path
        return url

    def _icon(self, icon: Icon) -> Markup:
        if icon.path:
            return Markup(f'<img class="icon" src="{self._picture(icon.path)}">')
        drawn = bundled.icons()[icon.name]
        self.icon_authors.update(drawn.authors)
        style = "" if drawn.font == bundled.ICON_FONT else f' style="font-family:{ALL_ICONS}"'
        return Markup(f'<span class="icon"{style}>{drawn.glyph}</span>')

    def _named_icon(self, name: str) -> Markup:
        if isinstance(name, Markup) or not name:  # `icon(card.icon)`, which is drawn already
            return Markup(name or "")
        if not (icon := self._icons.find(name)):
            raise Invalid(f'"{name}" is not a known icon', self._icons.hint(name))
        return self._icon(icon)

    def _rich(self, source: str) -> Markup:
        return self._runs(markup.runs(str(source), self._icons))

    def _paragraphs(self, source: str) -> Markup:
        return Markup("").join(map(self._item, self._parsed(Prose(str(source)))))

    def _paragraph(self, paragraph: Paragraph, index: int | None = None) -> Markup:
        """A paragraph's HTML. `index` is its place in the flow, if it is part of that."""
        mark = "" if index is None else f' data-paragraph="{index}"'
        # A span, since a <p> would close any <p> that the GM's template puts round the text.
        opening = f'<span class="{" ".join(("p", *paragraph.classes))}"{mark}>'
        return Markup(f"{opening}{self._runs(paragraph.runs)}</span> ")

    def _runs(self, runs: Iterable[Run]) -> Markup:
        html = "".join(map(self._run, runs))
        # If the space at the end of a text box just overflows, WeasyPrint breaks the line after
        # its first word. So no box ends in a space.
        html = _BEFORE_EMPHASIS.sub(r"\1 ", html)
        return Markup(_BEFORE_ICON.sub("<span> </span>", html))

    def _run(self, run: Run) -> Markup:
        if run.icon:
            return self._icon(run.icon)
        html = str(escape(run.text)).replace("\n", "<br> ")
        html = html.replace("†", '<span class="dagger">†</span>')  # or it would read as a t
        if run.lead:
            return Markup(f'<b class="lead">{html}</b>')
        html = f"<i>{html}</i>" if run.italic else html
        return Markup(f"<b>{html}</b>" if run.bold else html)
