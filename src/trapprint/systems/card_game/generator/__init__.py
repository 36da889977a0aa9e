"""Invents traps from tables of lures and mechanisms."""
