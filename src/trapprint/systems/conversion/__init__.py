"""Traps from one game or level to another.

    a trap -> readers/ -> a Profile, which knows no game -> writers/ -> the fields of a new trap

The numbers and word lists are in decks/rules/conversion, and the open rules' tables in
decks/rules/games.
"""
