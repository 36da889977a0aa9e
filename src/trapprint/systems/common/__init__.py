"""What every system is built from: plain cards, traps, backs and the rows of a page."""
