"""The live page: a deck as it will print, and a form for a new trap."""
