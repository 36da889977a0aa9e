"""A tuck box: its flat shape, its place on the paper, and what is printed on it."""
