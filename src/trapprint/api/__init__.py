"""The public functions that need a deck and a system together."""
