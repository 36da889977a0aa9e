"""Files to a checked Deck. `loading` is the way in."""
