"""Bundled files, the files that a deck names, bytes to text, and atomic writes."""
