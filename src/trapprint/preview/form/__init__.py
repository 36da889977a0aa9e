"""The trap form: its fields, what they make, and adding that to a deck file."""
