"""Sprite sheets and a saved object for Tabletop Simulator."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any
from urllib.parse import quote

from PIL import Image

from trapprint.export.catalog import Catalog, ListedCard, Picture, as_json, credits_file
from trapprint.export.job import Exported, Job
from trapprint.export.raster import Pixels, draw, png_files
from trapprint.export.wording import plain_text
from trapprint.files.digests import digest
from trapprint.model.problems import counted
from trapprint.model.sizes import MM_PER_INCH, Size

MOST_COLUMNS, MOST_ROWS, MOST_PIXELS = 10, 7, 4096
SLOTS = MOST_COLUMNS * MOST_ROWS
BEST_DPI = 300
_PILE_SPACING = 3  # in the table's units


@dataclass(frozen=True)
class SpriteSheet:
    key: int
    back: Picture | None  # None if each card has its own
    cards: Sequence[ListedCard]
    columns: int
    rows: int
    cell: Pixels

    @classmethod
    def of(
        cls, key: int, back: Picture | None, cards: Sequence[ListedCard], card: Size
    ) -> "SpriteSheet":
        """The grid with the sharpest cards, and of those the one with the fewest spare slots."""

        def dpi(grid: tuple[int, int]) -> float:
            longest = max(grid[0] * card.width, grid[1] * card.height)
            return min(BEST_DPI, MOST_PIXELS * MM_PER_INCH / longest)

        grids = [(columns, -(-len(cards) // columns)) for columns in range(MOST_COLUMNS, 0, -1)]
        columns, rows = max(
            (grid for grid in grids if grid[1] <= MOST_ROWS),
            key=lambda grid: (dpi(grid), -grid[0] * grid[1], min(grid)),
        )
        width, height = Pixels.of(card, dpi((columns, rows)))
        cell = Pixels(min(width, MOST_PIXELS // columns), min(height, MOST_PIXELS // rows))
        return cls(key, back, cards, columns, rows, cell)

    @property
    def file(self) -> str:
        return f"sheet-{self.key}.png"

    @property
    def back_file(self) -> str:
        return self.back.file if self.back else f"sheet-{self.key}-backs.png"

    def image(self, pictures: Iterable[Picture | None]) -> Image.Image:
        width, height = self.cell
        image = Image.new("RGB", (self.columns * width, self.rows * height), "white")
        for slot, picture in enumerate(pictures):
            row, column = divmod(slot, self.columns)
            image.paste(
                draw(picture.face if picture else None, self.cell), (column * width, row * height)
            )
        return image


def export(job: Job) -> Exported:
    catalog, card, keys = Catalog.of(job), job.options.card, count(1)
    piles = {
        pile: [
            SpriteSheet.of(next(keys), pile.back, cards[start : start + SLOTS], card)
            for start in range(0, len(cards), SLOTS)
        ]
        for pile, cards in catalog.piles.items()
    }
    sheets = [sheet for own in piles.values() for sheet in own]
    total = len(sheets) + len({sheet.back_file for sheet in sheets})

    def images() -> Iterator[tuple[Path, Image.Image]]:
        for sheet in sheets:
            yield job.target / sheet.file, sheet.image(each.front for each in sheet.cards)
            if sheet.back is None:
                yield job.target / sheet.back_file, sheet.image(each.back for each in sheet.cards)
        for pile, own in piles.items():
            if pile.back:
                yield job.target / pile.back.file, draw(pile.back.face, own[0].cell)

    files, urls = {}, {}
    for path, content in png_files(images(), total, job).items():
        # The game caches an image by its address, so a changed one needs a new name.
        stamped = path.with_stem(f"{path.stem}-{digest(content)[:8]}")
        files[stamped], urls[path.name] = content, _url(stamped, job.settings.base_url)

    objects = []
    for index, (pile, own) in enumerate(piles.items()):
        title = job.imprint.title + (f": {pile.title}" if len(piles) > 1 else "")
        x = (index - (len(piles) - 1) / 2) * _PILE_SPACING * max(1, card.width / card.height)
        objects.append(_pile(own, title, x, urls, "\n".join(job.credits)))
    saved = {"SaveName": job.imprint.title, "Note": "\n".join(job.credits), "ObjectStates": objects}
    files |= {job.target / f"{job.name}.json": as_json(saved)} | credits_file(job)

    holds = f"{counted(catalog.count, 'card')} in {counted(len(piles), 'pile')}"
    advice = "Copy the .json file into Tabletop Simulator's Saves/Saved Objects folder. " + (
        f"Upload the images to {job.settings.base_url}"
        if job.settings.base_url
        else "Only you will see the cards: for other players, host the images and give --base-url."
    )
    return Exported(files, f"{holds}, on {counted(len(sheets), 'sheet')}", advice, catalog.problems)


def _url(path: Path, base_url: str | None) -> str:
    if base_url:
        return f"{base_url.rstrip('/')}/{quote(path.name)}"
    return f"file:///{path.resolve()}"  # as in the game's own saves, with nothing percent-encoded


def _pile(
    sheets: Sequence[SpriteSheet], title: str, x: float, urls: dict[str, str], credits: str
) -> dict[str, Any]:
    face_down = {"posX": x, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180}
    transform = face_down | {"scaleX": 1, "scaleY": 1, "scaleZ": 1}
    custom = {
        str(sheet.key): {
            "FaceURL": urls[sheet.file],
            "BackURL": urls[sheet.back_file],
            "NumWidth": sheet.columns,
            "NumHeight": sheet.rows,
            "BackIsHidden": True,  # or the last slot would be taken for the hidden face
            "UniqueBack": sheet.back is None,
        }
        for sheet in sheets
    }
    cards = [
        {
            "Name": "Card",
            "Transform": transform,
            "Nickname": card.front.title,
            "Description": plain_text(card.piece),
            "CardID": 100 * sheet.key + slot,
            "CustomDeck": {str(sheet.key): custom[str(sheet.key)]},
            "Hands": True,
            "HideWhenFaceDown": True,
        }
        for sheet in sheets
        for slot, card in enumerate(sheet.cards)
        for _ in range(card.piece.copies)
    ]
    if len(cards) == 1:  # the game has no deck of one
        return cards[0]
    return {
        "Name": "Deck",
        "Transform": transform,
        "Nickname": title,
        "Description": credits,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": custom,
        "ContainedObjects": cards,
    }
