"""A Profile to the fields of a trap, for each game that can be converted to."""
