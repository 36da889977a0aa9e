"""Pieces to faces. `preflight` needs no Pango; `orders.typeset` does the work."""
