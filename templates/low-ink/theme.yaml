# Outlines, and no large fills.
extends: color
card stylesheets: [outlines.css]
filled: no
colors:
  box cut: "#4d4741"
