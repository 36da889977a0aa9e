"""Pieces to faces. `preflight` needs no Pango; `batching.typeset` does the work."""
