"""A module for each command, listed in `menu.py` and imported only when it is needed."""
