"""Decks to output files: `building` for PDFs, `exporting` for exports, `boxing` for boxes."""
