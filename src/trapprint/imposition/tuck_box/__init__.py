"""A tuck box: its flat shape and its place on the paper."""
