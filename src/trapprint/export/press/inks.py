"""Screen colours as cyan, magenta, yellow and black, by way of a press's ICC profile."""

from bisect import bisect_left
from functools import cache, cached_property
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageCms, ImageMath

from trapprint.files import bundled
from trapprint.model.problems import DeckError, Place

BUNDLED_PROFILE = bundled.PRESS / "ISOcoated_v2_300_bas.icc"
MOST_INK = 240  # per cent, of the 400 that four solid inks would make
_MOST_LEVELS = MOST_INK * 255 // 100 - 4  # a little less, for the printer's own rounding
_MOST_BYTES = 30_000_000
_SCREEN = ImageCms.createProfile("sRGB")
_RELATIVE = ImageCms.Intent.RELATIVE_COLORIMETRIC

Color = tuple[int, ...]  # red, green and blue, or the four inks, each from 0 to 255


class Inks:
    def __init__(self, profile: Path | None = None) -> None:
        """Raises DeckError if `profile` is not that of a CMYK press."""
        self.path = profile or BUNDLED_PROFILE
        try:
            with self.path.open("rb") as file:
                self.profile = file.read(_MOST_BYTES)
            press = ImageCms.ImageCmsProfile(BytesIO(self.profile))
        except (OSError, ImageCms.PyCMSError):
            raise self._refusal("this is not an ICC profile, or is damaged") from None
        if (press.profile.xcolor_space, press.profile.device_class) != ("CMYK", "prtr"):
            raise self._refusal("this profile is not for a CMYK press")
        try:
            flags = ImageCms.Flags.BLACKPOINTCOMPENSATION
            self._to_inks = ImageCms.buildTransform(_SCREEN, press, "RGB", "CMYK", _RELATIVE, flags)
            # Without that compensation, so that a proof shows how much paler the blacks are.
            self._to_screen = ImageCms.buildTransform(press, _SCREEN, "CMYK", "RGB", _RELATIVE)
        except ImageCms.PyCMSError:
            raise self._refusal("this profile is damaged, or lacks its colour tables") from None
        # Pillow copies this profile into every result, and a press's takes long to copy.
        self._to_inks.output_profile = ImageCms.ImageCmsProfile(_SCREEN)
        self.name = (press.profile.profile_description or "").strip() or self.path.stem
        self.version = press.profile.version
        self.color = cache(self._color)

    def _refusal(self, message: str) -> DeckError:
        hint = "give --profile the printer's own .icc file, unzipped, or leave --profile out"
        return DeckError([Place(str(self.path)).error("bad-profile", message, hint)])

    def picture(self, rgb: Image.Image) -> Image.Image:
        return _within_limit(self._to_inks.apply(rgb))

    def on_screen(self, cmyk: Image.Image) -> Image.Image:
        return self._to_screen.apply(cmyk)

    def _color(self, color: Color, is_small_text: bool = False) -> Color:
        """Inks that a stylesheet names itself are kept, as far as the limit allows."""
        if len(color) == 4:
            return tuple(_within_limit(Image.new("CMYK", (1, 1), color)).tobytes())
        if is_small_text and _passes_for_black(color):
            return 0, 0, 0, self._black_as_dark_as(color)
        return tuple(self.picture(Image.new("RGB", (1, 1), color)).tobytes())

    def _black_as_dark_as(self, color: Color) -> int:
        grey = Image.new("RGB", (1, 1), color).convert("L").tobytes()[0]
        # Near black it is solid, since a tint is printed as dots, which fray a small letter.
        return 255 if grey < 64 else max(0, 255 - bisect_left(self._greys, grey))

    @cached_property
    def _greys(self) -> bytes:
        """How light each tint of black looks, from solid to none."""
        ramp = b"".join(bytes([0, 0, 0, black]) for black in reversed(range(256)))
        return self.on_screen(Image.frombytes("CMYK", (256, 1), ramp)).convert("L").tobytes()


def _passes_for_black(color: Color) -> bool:
    """A dark grey, or any colour so dark that its hue hardly shows in a small letter."""
    return max(color) <= 80 or (max(color) <= 160 and max(color) - min(color) <= 32)


def _within_limit(cmyk: Image.Image) -> Image.Image:
    """Where there is too much ink, the three colours give way in proportion, and black stays."""
    *colors, black = cmyk.split()
    share = ImageMath.lambda_eval(
        lambda of: of["min"](1024 * (_MOST_LEVELS - of["k"]) / (of["c"] + of["m"] + of["y"]), 1024),
        **dict(zip("cmyk", [*colors, black], strict=True)),
    )
    thinned = [
        ImageMath.lambda_eval(lambda of: of["ink"] * of["share"] / 1024, ink=ink, share=share)
        for ink in colors
    ]
    return Image.merge("CMYK", [*(ink.convert("L") for ink in thinned), black])
