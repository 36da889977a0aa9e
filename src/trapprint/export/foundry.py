"""A deck file and its images for Foundry VTT."""

from html import escape
from typing import Any
from urllib.parse import quote

from trapprint.export.catalog import Catalog, ListedCard, Picture, as_json, credits_file
from trapprint.export.job import Exported, Job
from trapprint.export.names import Names
from trapprint.export.png import card_images
from trapprint.export.wording import plain_text


def export(job: Job) -> Exported:
    catalog = Catalog.of(job)
    # Foundry finds a path without a host inside its Data folder.
    base = (job.settings.base_url or quote(job.target.name)).rstrip("/")

    def side(picture: Picture, text: str = "") -> dict[str, str]:
        return {"name": picture.title, "img": f"{base}/{quote(picture.file)}", "text": text}

    def deck(name: str, pairs: list[tuple[ListedCard, Picture]]) -> bytes:
        copies = [pair for pair in pairs for _ in range(pair[0].piece.copies)]
        cards: list[dict[str, Any]] = [
            {
                "name": card.front.title,
                "type": "base",
                "description": (text := _html(plain_text(card.piece))),
                "faces": [side(card.front, text)],
                "back": side(back),
                "face": 0,
                "sort": index,
            }
            for index, (card, back) in enumerate(copies)
        ]
        about = {"name": name, "type": "deck", "description": _html("\n".join(job.credits))}
        return as_json(about | {"img": cards[0]["back"]["img"], "cards": cards})

    files = card_images(job, catalog, job.settings.corners or "round") | credits_file(job)
    title, piles, names = job.imprint.title, catalog.piles, Names()
    whole = [(card, card.back) for card in catalog.cards if card.back]
    files[job.target / f"{job.name}.json"] = deck(title, whole)
    if len(piles) > 1:  # piles are shuffled apart, so each is also a deck of its own
        for back, cards in piles.items():
            path = job.target / "piles" / f"{names.take('pile', back.title)}.json"
            files[path] = deck(f"{title}: {back.title}", [(card, back) for card in cards])
    images = (
        f"Put the images at {job.settings.base_url}"
        if job.settings.base_url
        else "Copy the folder into Foundry's Data folder"
    )
    advice = f"{images}, make a card stack, and give the .json file to its Import Data."
    return Exported(files, catalog.holds, advice, catalog.problems)


def _html(text: str) -> str:
    return "".join(f"<p>{escape(line, quote=False)}</p>" for line in text.splitlines())
