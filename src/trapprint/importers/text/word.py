"""A Word file as HTML, with its headings, lists, tables and emphasis."""

import io
import re
import zipfile

from trapprint.formats.spreadsheet import MOST_UNZIPPED_BYTES
from trapprint.model.problems import DeckError, Place


def word_text(content: bytes, name: str) -> str:
    """Each paragraph has a line. Raises DeckError."""
    import mammoth

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            parts = [each for each in archive.infolist() if "/media/" not in each.filename]
        if sum(each.file_size for each in parts) > MOST_UNZIPPED_BYTES:
            message = f"this Word file unzips to over {MOST_UNZIPPED_BYTES // 1_000_000} MB"
            raise DeckError([Place(name).error("too-big", message, "save a part of it")])
        html: str = mammoth.convert_to_html(
            io.BytesIO(content), convert_image=lambda image: [], style_map="p.Title => h1:fresh"
        ).value
    except DeckError:
        raise
    except Exception:  # mammoth fails in many ways on a damaged file
        message = "this is a word processor's file, but not one that can be read"
        hint = "save it again as .docx with no password, or as plain text"
        raise DeckError([Place(name).error("bad-document", message, hint)]) from None
    return re.sub(r"(?<=[^>]</p>)(?=<p>)|(?=<(?:h\d|li|tr)>)", "\n", html).strip()
