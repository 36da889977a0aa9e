"""Located data to checked models, such as a deck's entries and its print options."""
