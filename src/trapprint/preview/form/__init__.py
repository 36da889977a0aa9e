"""The routes of the first release's trap form, which other programs may still call."""
