"""A picture of a fanned hand, for a shop page."""

from collections import Counter
from collections.abc import Sequence
from math import cos, radians, sin

from PIL import Image, ImageChops, ImageFilter, ImageOps

from trapprint.export.job import Exported, Job
from trapprint.export.raster import Pixels, as_png, draw, with_round_corners
from trapprint.imposition.pen import Pen
from trapprint.model.colors import BLACK, WHITE, contrast, mix
from trapprint.model.face import Face
from trapprint.model.phrases import joined
from trapprint.model.piece import Piece
from trapprint.model.problems import Problem, counted
from trapprint.model.sizes import MM_PER_INCH, Size

HAND = 6  # fronts: with more, each hides its neighbour's title
_STEP = 7.5  # degrees between cards
_SHOWN = 0.66  # of a card's width, at its middle
_MARGIN = 0.05  # of the picture's width
_CAPTION = Size(300, 4.6)  # the picture's width, and a line of credits, to the pen
_CREDIT_SIZE = 8.5


def choose_hand(pieces: Sequence[Piece]) -> list[Piece]:
    """Cards that differ as much as they can in name, group and colour, in the order given."""
    seen: Counter[tuple[str, object]] = Counter()

    def traits(index: int) -> list[tuple[str, object]]:
        piece = pieces[index]
        return [("name", piece.name), ("group", piece.group), ("color", piece.data.get("color"))]

    left, chosen = list(range(len(pieces))), list[int]()
    while left and len(chosen) < HAND:
        best = min(left, key=lambda index: sum(seen[trait] for trait in traits(index)))
        left.remove(best)
        chosen.append(best)
        seen.update(traits(best))
    return [pieces[index] for index in sorted(chosen)]


def export(job: Job) -> Exported:
    width = job.settings.width
    ground = job.settings.background or job.imprint.theme.colors["showcase table"]
    backs = [each.back for each in job.printed if each.back]
    faces = [each.fronts[0] for each in job.printed]
    if traps := [index for index, each in enumerate(job.printed) if each.stories]:
        faces.insert(traps[-1] + 1, job.printed[traps[-1]].stories[0])  # beside its own front
    margin = round(_MARGIN * width)
    # A hand of one or two would be taller than it is wide.
    fan = _fan([*backs[-1:], *faces], job.options.card, width - 2 * margin, width // 2)
    caption, problems = _caption(job, width)

    size = (width, fan.height + margin + max(margin, caption.height + margin // 2))
    picture = Image.new("RGBA", size, 0 if ground == "none" else ground)
    hand = Image.new("RGBA", size)
    hand.paste(fan, ((width - fan.width) // 2, margin))
    _shade(picture, hand, blur=width / 110, strength=0.55)
    picture.alpha_composite(hand)
    lettering = Image.new("RGBA", caption.size, _ink_on(ground))
    lettering.putalpha(caption)
    picture.alpha_composite(lettering, (0, size[1] - caption.height - margin // 4))

    png = as_png(picture if ground == "none" else picture.convert("RGB"), job)
    holds = f"a hand of {counted(len(job.printed), 'card')}, {Pixels(*size)} pixels"
    advice = f"To choose the hand, name up to {HAND} cards with --only, from left to right."
    return Exported({job.target: png}, holds, advice, problems)


def _fan(faces: Sequence[Face], card: Size, width: int, most_height: int) -> Image.Image:
    """The cards turn about a point below them, each lying on the one to its left."""
    reach = _SHOWN * card.width / radians(_STEP)
    angles = [radians(_STEP * (index - (len(faces) - 1) / 2)) for index in range(len(faces))]
    middles = [(reach * sin(angle), reach * (1 - cos(angle))) for angle in angles]
    outer = abs(angles[0])
    span = 2 * middles[-1][0] + card.width * cos(outer) + card.height * sin(outer)
    drop = middles[0][1] + card.height + card.width * sin(outer)
    scale = min(width / span, most_height / drop)  # pixels to a millimetre

    room = round(scale * max(card))
    fan = Image.new("RGBA", (round(span * scale) + room, round(drop * scale) + room))
    for face, angle, (x, y) in zip(faces, angles, middles, strict=True):
        turned = _turned(face, card, scale, angle)
        left, top = fan.width / 2 + x * scale, room / 2 + (card.height / 2 + y) * scale
        layer = Image.new("RGBA", fan.size)
        layer.paste(turned, (round(left - turned.width / 2), round(top - turned.height / 2)))
        outline = fan.getchannel("A")
        _shade(fan, layer, blur=scale * 1.1, strength=0.6)
        fan.putalpha(outline)  # it shades only the cards under it; the table is shaded once
        fan.alpha_composite(layer)
    return fan.crop(fan.getbbox())


def _turned(face: Face, card: Size, scale: float, angle: float) -> Image.Image:
    """A picture of a card at an angle. It is drawn large and reduced, to keep its text sharp."""
    large = with_round_corners(draw(face, Pixels.of(card, 2 * scale * MM_PER_INCH)), card)
    padded = ImageOps.expand(large, 4, (0, 0, 0, 0))
    return padded.rotate(-angle / radians(1), Image.Resampling.BICUBIC, expand=True).reduce(2)


def _shade(under: Image.Image, over: Image.Image, blur: float, strength: float) -> None:
    soft = over.getchannel("A").filter(ImageFilter.GaussianBlur(blur))
    shadow = Image.new("RGBA", under.size, BLACK)
    shadow.putalpha(ImageChops.offset(soft, 0, round(blur / 2)).point(lambda a: a * strength))
    under.alpha_composite(shadow)


def _ink_on(ground: str) -> str:
    if ground == "none":
        return mix(BLACK, WHITE, 0.467)  # can be read on a light page and on a dark one
    return mix(max(WHITE, BLACK, key=lambda ink: contrast(ink, ground)), ground, 0.25)


def _caption(job: Job, width: int) -> tuple[Image.Image, list[Problem]]:
    """The credits, as a mask."""
    ruler = Pen(_CAPTION, job.imprint)
    credits = [line for line in job.credits if ruler.can_write(line)]
    lines = ruler.wrap(joined(credits), _CREDIT_SIZE, 0.9 * _CAPTION.width)
    size = Size(_CAPTION.width, _CAPTION.height * max(1, len(lines)))
    pen = Pen(size, job.imprint)
    with pen.new_page():
        for number, line in enumerate(lines, 1):
            points = _CREDIT_SIZE * min(1, size.width / pen.width_of(line, _CREDIT_SIZE))
            pen.text(size.width / 2, number * _CAPTION.height - 1.2, line, points, align=0.5)
    pixels = Pixels.of(size, width / size.width * MM_PER_INCH)
    mask = ImageOps.invert(draw(Face(pen.finish(), 0, size, 0, None), pixels).convert("L"))
    left_out = job.place.warning(
        "credit-left-out",
        "no font has all the letters of the credit, so it is only in the picture's properties",
        "add a .ttf font that has them under `fonts`",
    )
    return mask, [] if credits == job.credits else [left_out]
