"""Plays the card game with scripted players. Nothing here reads a deck file or prints.

`table` is the state, `moves` and `effects` change it, and `encounter` is the order of play.
`gm` and `player` only choose. `figures` sums up many encounters, and `chart` draws them.
"""
