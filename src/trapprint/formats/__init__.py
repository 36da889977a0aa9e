"""YAML, CSV and XLSX to data with positions, and YAML back out."""
