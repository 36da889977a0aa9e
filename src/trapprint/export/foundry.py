"""A deck file and its images for Foundry VTT."""

from collections.abc import Sequence
from html import escape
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

    def deck(name: str, listed: Sequence[ListedCard]) -> bytes:
        copies = [(c, c.back) for c in listed if c.back for _ in range(c.piece.copies)]
        cards = [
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
        # A trap's story is the deck's cover only if there is no other back.
        cover = next((card.pile.back for card in listed if card.pile.back), copies[0][1])
        about = {"name": name, "type": "deck", "description": _html("\n".join(job.credits))}
        return as_json(about | {"img": side(cover)["img"], "cards": cards})

    files = card_images(job, catalog, job.settings.corners or "round") | credits_file(job)
    title, piles, names = job.imprint.title, catalog.piles, Names()
    files[job.target / f"{job.name}.json"] = deck(title, catalog.cards)
    if len(piles) > 1:  # piles are shuffled apart, so each is also a deck of its own
        for pile, cards in piles.items():
            path = job.target / "piles" / f"{names.take('pile', pile.title)}.json"
            files[path] = deck(f"{title}: {pile.title}", cards)
    images = (
        f"Put the images at {job.settings.base_url}"
        if job.settings.base_url
        else "Copy the folder into Foundry's Data folder"
    )
    advice = f"{images}, make a card stack, and give the .json file to its Import Data."
    return Exported(files, catalog.holds, advice, catalog.problems)


def _html(text: str) -> str:
    return "".join(f"<p>{escape(line, quote=False)}</p>" for line in text.splitlines())
