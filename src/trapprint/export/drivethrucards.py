"""One PDF/X-1a file for DriveThruCards, which wants each back before its front."""

from trapprint.export.catalog import blank_backs
from trapprint.export.job import Exported, Job
from trapprint.export.pages import one_card_a_page
from trapprint.export.shop_presets import Shop, ShopSize
from trapprint.imposition.placing import deal
from trapprint.model.problems import counted
from trapprint.model.sizes import MM_PER_INCH


def export(shop: Shop, size: ShopSize, job: Job) -> Exported:
    cards = deal(job.printed)
    faces = [face for card in cards for face in (card.back, card.front)]
    bleed = size.centred(size.trim).left * MM_PER_INCH / shop.dpi
    made = one_card_a_page(job, faces, 2, bleed, shop.safe_zone(size), for_a_press=True)
    inches = " x ".join(f"{side / shop.dpi:g}" for side in size.trim)
    return Exported(
        {job.target: made.pdf},
        f"{counted(len(cards), 'card')} on {counted(len(faces), 'page')}, "
        f"each back before its front, {made.colors}",
        f"At {shop.title}, choose cards of {inches} in. No such file has been through a validator "
        "or a press yet, so order one deck before you sell any.",
        [*blank_backs(job), *made.problems],
        made.proof,
    )
