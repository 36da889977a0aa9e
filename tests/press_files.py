"""Reads a PDF as a press's preflight would."""

import re
from io import BytesIO

import pikepdf
import pypdfium2
from pikepdf import Dictionary, Name
from PIL import Image, ImageChops

# All that a flat CMYK drawing needs. RGB, named colour spaces, `gs` and `sh` are not among them.
OPERATORS = {*"q Q cm w d J j M m l c v y h re W W* n f f* S s B B* b b* k K Do".split()}  # noqa: SIM905
OPERATORS |= {"BT", "ET", "Tf", "Tm", "Td", "Tr", "Ts", "Tc", "Tj", "TJ"}
KEYS = {"/SMask", "/Group", "/ExtGState", "/Shading", "/Pattern", "/Encrypt", "/Annots", "/ArtBox"}
KEYS |= {"/A", "/AA", "/OpenAction", "/JS", "/OCProperties", "/Duplex", "/PrintScaling", "/TR"}
NAMES = {"/DeviceRGB", "/CalRGB", "/Lab", "/ICCBased", "/LZWDecode", "/JPXDecode", "/OpenType"}


def _parts(item):
    """An object, and those that lie directly in it."""
    yield item
    if isinstance(item, (Dictionary, pikepdf.Stream, pikepdf.Array)):
        for part in item if isinstance(item, pikepdf.Array) else dict(item.items()).values():
            if not getattr(part, "is_indirect", False):
                yield from _parts(part)


def _streams(pdf, kind):
    streams = (each for each in pdf.objects if isinstance(each, pikepdf.Stream))
    return [each for each in streams if each.get("/Subtype") == kind]


def faults(path):
    """What the file has or lacks that PDF/X-1a:2003 does not allow."""
    pdf, found = pikepdf.open(path), set()
    info = pdf.docinfo
    found |= {"version"} if pdf.pdf_version != "1.4" or b"/ObjStm" in path.read_bytes() else set()
    found |= {key for key in ("/Title", "/CreationDate", "/ModDate") if not info.get(key)}
    if (info.get("/GTS_PDFXVersion"), info.get("/Trapped")) != ("PDF/X-1a:2003", Name("/False")):
        found.add("label")
    intents = [each for each in pdf.Root.get("/OutputIntents", []) if each.S == Name.GTS_PDFX]
    if len(intents) != 1 or not intents[0].OutputConditionIdentifier or "/ID" not in pdf.trailer:
        found.add("intent")
    elif "/RegistryName" not in intents[0] and intents[0].DestOutputProfile.N != 4:
        found.add("profile")
    for page in pdf.pages:
        trim, bleed, media = map(pikepdf.Rectangle, (page.TrimBox, page.BleedBox, page.MediaBox))
        found |= set() if trim <= bleed <= media else {"boxes"}
    fonts = {}
    for part in (part for each in pdf.objects for part in _parts(each)):
        if isinstance(part, (Dictionary, pikepdf.Stream)):
            found |= KEYS & set(part.keys())
            if part.get("/Type") == Name.Font and "/DescendantFonts" not in part:
                described = part.get("/FontDescriptor", {})
                file = described.get("/FontFile2", described.get("/FontFile3"))
                content = file is not None and file.read_bytes()
                if not content or fonts.setdefault(str(part.BaseFont), content) != content:
                    found.add("font")
        elif isinstance(part, Name):
            found |= NAMES & {str(part)}
    for content in (*pdf.pages, *_streams(pdf, "/Form")):
        depth = 2  # a face is drawn from within its page
        for each in pikepdf.parse_content_stream(content):
            depth += {"q": 1, "Q": -1}.get(str(each.operator), 0)
            found |= {str(each.operator)} - OPERATORS | ({"nesting"} if depth > 28 else set())
    return found


def plates(path, dpi=100):
    """For each page, how much cyan, magenta and yellow it has on average, and how much black.

    PDFium draws only RGB, so the inks are first written into its red and its green.
    """
    pdf = pikepdf.open(path)

    def as_rgb(match):
        c, m, y, k = map(float, match[1].split())
        return b"%f %f 0 %b" % ((c + m + y) / 3, k, b"rg" if match[2] == b"k" else b"RG")

    for form in _streams(pdf, "/Form"):
        form.write(re.sub(rb"(?m)^((?:[\d.]+ ){4})([kK])$", as_rgb, form.read_bytes()))
    for image in _streams(pdf, "/Image"):
        inks = Image.frombytes("CMYK", (image.Width, image.Height), image.read_bytes()).split()
        colors = Image.merge("RGB", inks[:3]).convert("L", (1 / 3, 1 / 3, 1 / 3, 0))
        image.write(Image.merge("RGB", (colors, inks[3], inks[3])).tobytes())
        image.ColorSpace = Name.DeviceRGB
    saved = BytesIO()
    pdf.save(saved, compress_streams=False)
    pages = pypdfium2.PdfDocument(saved.getvalue())
    return [page.render(dpi / 72, fill_color=(0, 0, 0, 255)).to_pil().split()[:2] for page in pages]


def peak_ink(pages):
    """The most ink on any pixel of those plates, in per cent."""
    means = (Image.blend(colors, black, 0.25) for colors, black in pages)
    return max(mean.getextrema()[1] for mean in means) * 400 / 255


def has_black_alone(page, area):
    """Whether the black plate has solid ink in an area of pixels, and the others have none there."""
    colors, black = (plate.crop(area) for plate in page)
    solid = black.point(lambda level: 255 * (level == 255))
    return bool(solid.getbbox()) and ImageChops.darker(colors, solid).getbbox() is None
