"""Faces to sheets of paper: the grid, the backs, the marks and the finished PDF."""
