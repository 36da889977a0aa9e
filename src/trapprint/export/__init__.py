"""Typeset cards to images, and to files for print shops and virtual tabletops."""
