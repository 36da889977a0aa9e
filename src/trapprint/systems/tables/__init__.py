"""Roll tables, which every system has: as a section of their own, and under a trap."""
