"""A module for each format that GMs keep traps in."""
