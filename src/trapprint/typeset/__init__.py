"""Pieces to faces. `preflight` needs no Pango; `batches.typeset` does the work."""
