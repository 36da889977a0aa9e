"""The files that GMs keep traps in, to deck data. `api/importing.py` is the way in."""
