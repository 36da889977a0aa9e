about: Outlines and no large fills, to spare the printer's ink.
extends: color
card stylesheets: [outlines.css]
filled: no
colors:
  box cut: "#4d4741"
