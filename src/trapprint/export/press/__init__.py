"""From faces in RGB to a PDF/X-1a file in the four inks of a press.

`marks` reads a face, `flattening` rids it of transparency, `separating` writes it again in the
colours of `inks`, and `pdfx` labels the finished file. `proof` shows the change.
"""
