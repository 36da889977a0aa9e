"""A trap of each system to a Profile."""
