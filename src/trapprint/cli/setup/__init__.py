"""What `doctor` tests, and how it gets Pango for a machine that has none."""
