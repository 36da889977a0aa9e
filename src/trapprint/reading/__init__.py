"""YAML, text and spreadsheets to plain data with positions."""
