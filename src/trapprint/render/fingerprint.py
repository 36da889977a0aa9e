"""A short digest of all that a GM can change about how a piece looks."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

from trapprint.files.digests import digest, file_digest
from trapprint.files.paths import resolved_inside
from trapprint.model.piece import Derived, Design, File, Icon, Piece, Prose
from trapprint.render.geometry import Geometry
from trapprint.render.html import Composer
from trapprint.render.own_files import read_own_text
from trapprint.render.preflight import contents
from trapprint.validation.options import PrintOptions

_EMPTY: tuple[object, ...] = (None, "", (), [], {})
_REFERENCE = re.compile(
    r"""url\(\s*["']?([^"')]+)|(?:@import\s*|(?:src|href)\s*=\s*)["']([^"']+)"""
)


class Fingerprints:
    """Digests outlive releases in build records, so the bundled design has no part in them."""

    def __init__(self, options: PrintOptions) -> None:
        self.options = options
        self._files: dict[Path, str] = {}
        self._designs: dict[Design, list[str]] = {}
        self._theme = options.look.stamp or options.look.name

    def of(self, piece: Piece) -> str:
        geometry = Geometry.of(piece, self.options)
        back = piece.back if self.options.backs != "none" and not geometry.two_sided else None
        language = piece.design.language
        parts = [
            piece.template,
            self._content([piece.data, piece.flow], piece.design),
            [*geometry.size, self._theme, language and language.tag],
            self._design(piece.design),
            back and self.of(back),
        ]
        if piece.story is not None or piece.in_set:
            parts.append(
                self._content([piece.story, piece.in_set, geometry.two_sided], piece.design)
            )
        if piece.takes_own_template and piece.design.template:
            from trapprint.render.templates import own_templates_used

            composer = Composer(piece, geometry)
            html = composer.every_side()
            used = self._named_in(html, piece.design.template.path.parent, piece.design)
            self._files |= {
                path: file_digest(path)
                for path in own_templates_used(piece.design, geometry.theme) - self._files.keys()
            }
            parts += [html, [self._file(path) for path in used]]
        return digest(json.dumps(parts, sort_keys=True).encode())[:24]

    def of_face(self, piece: Piece) -> str:
        """The cache's key for one face. Unlike `of`, it counts empty fields and not the back."""
        design, own = piece.design, piece.takes_own_template and piece.design.template
        pictures = [part.path for part in contents(piece.content) if isinstance(part, File | Icon)]
        pictures += [icon.path for icon in design.icons]
        files = [self._file(path) for path in (*pictures, own and own.path) if path]
        files += self._design(design)
        if not (files or self.options.look.own):  # so decks in two folders share a face
            design = replace(design, folders=())
        said = (piece.template, piece.content, piece.group, piece.shuffled, own, design)
        return repr((said, files))

    def are_current(self) -> bool:
        """Whether every file behind its digests is as it was."""
        return all(file_digest(path) == content for path, content in self._files.items())

    def _content(self, value: object, design: Design) -> object:
        """A piece's data as JSON values. Empty fields are left out, so a release may add one."""
        if isinstance(value, str):
            return value
        if isinstance(value, Mapping):
            return {
                str(key): self._content(inner, design)
                for key, inner in value.items()
                if inner is not False and inner not in _EMPTY and not isinstance(inner, Derived)
            }
        if isinstance(value, list | tuple):
            return [self._content(inner, design) for inner in value]
        if isinstance(value, Prose):
            text = value.source.lower().replace("_", "-")
            icons = [icon for icon in design.icons if f":{icon.name}:" in text]
            return [value.source, value.role, value.lead, self._content(icons, design)]
        if isinstance(value, File | Icon):
            return self._file(value.path) if value.path else value.name
        if isinstance(value, Piece):  # a card that a book shows
            return self.of(value)
        return value

    def _design(self, design: Design) -> list[str]:
        if design not in self._designs:
            paths = [file.path for file in (*design.fonts, *design.stylesheets)]
            paths += [design.language.own.path] if design.language and design.language.own else []
            own = self.options.look.own
            themed = (*own.stylesheets(), *own.templates.values()) if own else ()
            for file in (*design.stylesheets, *themed):
                paths += self._named_in(read_own_text(file.path), file.path.parent, design)
            self._designs[design] = [self._file(path) for path in paths]
        return self._designs[design]

    def _named_in(self, source: str, folder: Path, design: Design) -> Iterator[Path]:
        return _references(source, folder, design.folders + self.options.look.own_folders, set())

    def _file(self, path: Path) -> str:
        if path not in self._files:
            self._files[path] = digest(path.read_bytes())
        return self._files[path]


def _references(
    source: str, folder: Path, folders: tuple[Path, ...], seen: set[Path]
) -> Iterator[Path]:
    """The files that some CSS or HTML names, and those that they name."""
    for match in _REFERENCE.finditer(source):
        try:
            path = resolved_inside(folder / unquote(match[1] or match[2]).strip(), folders)
            usable = path and path not in seen and path.is_file()
        except (OSError, ValueError):  # such as a data: URL, which is too long for a name
            continue
        if path and usable:
            seen.add(path)
            yield path
            if path.suffix.lower() in (".css", ".svg"):
                yield from _references(read_own_text(path), path.parent, folders, seen)
