"""A background of plain shapes, such as the rays behind the art, is drawn once and then copied."""

from typing import Any

from trapprint.render.weasy.shortcuts.memory import Function, Known, instead_of


@instead_of("images.SVGImage.draw")
def _drawing(
    usual: Function, known: Known, image: Any, stream: Any, width: float, height: float, style: Any
) -> None:
    resources, key = stream._resources, (image, width, height)
    # A background is drawn last on a stream of its own, which has so far only been moved.
    is_background = "BBox" in stream.extra and len(stream.stream) == 1
    if is_background and key in known:
        stream.stream += known[key][0]
        resources["ExtGState"].update(known[key][1])
        return
    usual(image, stream, width, height, style)
    commands, opacities = stream.stream[1:], resources["ExtGState"]
    if (
        is_background
        and b"BT" not in commands
        and not any(resources[kind] for kind in ("XObject", "Pattern", "Shading"))
        and all(name[0] in "aA" for name in opacities)
    ):
        known[key] = commands, dict(opacities)
