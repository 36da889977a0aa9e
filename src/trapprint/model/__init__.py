"""The plain values that pass between stages: problems, pieces, faces, dice and sizes."""
