"""Gives a finished CMYK document the form and the labels of PDF/X-1a:2003."""

import hashlib
import re
from collections.abc import Iterator
from io import BytesIO
from string import ascii_uppercase

import pikepdf
from fontTools.ttLib import TTFont
from pikepdf import Dictionary, Name

from trapprint.export.press.inks import BUNDLED_PROFILE, Inks
from trapprint.model.problems import Place, Problem

STANDARD = "PDF/X-1a:2003"
_DATE = "D:20000101000000Z"  # the standard needs one, and the same deck must give the same bytes


def as_pdfx(document: bytes, inks: Inks) -> bytes:
    pdf = pikepdf.open(BytesIO(document))
    for key in ("/CreationDate", "/ModDate"):
        pdf.docinfo[key] = _DATE
    pdf.docinfo.GTS_PDFXVersion, pdf.docinfo.Trapped = STANDARD, Name("/False")
    pdf.Root.OutputIntents = [_output_intent(pdf, inks)]
    pdf.Root.ViewerPreferences = Dictionary(DisplayDocTitle=True)  # the rest came after PDF 1.4
    for each in pdf.objects:
        if isinstance(each, Dictionary) and Name.DescendantFonts in each:
            _settle_font(each)
    saved = BytesIO()
    no_object_streams = pikepdf.ObjectStreamMode.disable
    pdf.save(
        saved, force_version="1.4", object_stream_mode=no_object_streams, deterministic_id=True
    )
    return saved.getvalue()


def profile_problems(inks: Inks) -> Iterator[Problem]:
    if _is_too_new(inks) and not _registered_name(inks):
        yield Place(str(inks.path)).warning(
            "new-profile",
            f"this profile is of ICC version 4, which is newer than {STANDARD}, "
            "so a strict printer may refuse the file",
            "ask the printer for the same profile in version 2",
        )


def _is_too_new(inks: Inks) -> bool:
    return inks.version >= 4


def _registered_name(inks: Inks) -> str | None:
    """What the ICC's registry calls the profile's press and paper, where that is known."""
    if inks.path == BUNDLED_PROFILE:
        return "FOGRA39"
    reference = re.search(r"CGATS.?21.*(CRPC[1-7])", inks.name)
    return f"CGATS21-2-{reference[1]}" if reference else None


def _output_intent(pdf: pikepdf.Pdf, inks: Inks) -> Dictionary:
    name = _registered_name(inks)
    intent = Dictionary(
        Type=Name.OutputIntent,
        S=Name.GTS_PDFX,
        OutputConditionIdentifier=name or "Custom",
        Info=inks.name,
    )
    if name:
        intent.RegistryName = "http://www.color.org"
    if not (name and _is_too_new(inks)):  # a registered name may stand alone
        intent.DestOutputProfile = pdf.make_stream(inks.profile, N=4)
    return intent


def _settle_font(font: pikepdf.Object) -> None:
    inner = font.DescendantFonts[0]
    described = inner.FontDescriptor
    file = described.FontFile3 if Name.FontFile3 in described else described.FontFile2
    if file.get("/Subtype") == Name.OpenType:  # PDF 1.4 takes only the outlines inside it
        file.write(TTFont(BytesIO(file.read_bytes())).reader["CFF "])
        file.Subtype = Name.CIDFontType0C
    # Each batch has its own subset under one name, and a press may keep only one font of a name.
    checksum = hashlib.sha256(file.read_bytes()).digest()
    tag = "".join(ascii_uppercase[byte % 26] for byte in checksum[:6])
    name = Name(f"/{tag}+{str(described.FontName).partition('+')[2]}")
    font.BaseFont = inner.BaseFont = described.FontName = name
