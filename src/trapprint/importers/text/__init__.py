"""A file's words without their markup, and the parts that every reader cuts them into."""
