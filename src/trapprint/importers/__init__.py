"""Published stat blocks, and spreadsheets, to deck files."""

from trapprint.importers.importing import Imported, import_rows, import_text

__all__ = ["Imported", "import_rows", "import_text"]
