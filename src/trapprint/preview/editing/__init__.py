"""Changing a deck file from a form: its fields, their values, and the lines that hold them."""
