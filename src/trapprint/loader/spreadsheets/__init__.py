"""A spreadsheet's rows as deck data: its cards, traps and roll tables."""
