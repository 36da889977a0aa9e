about: "Science fiction: dark panels with cut corners, a scanner's grid, and backs of circuitry."
extends: color
card stylesheets: [card.css]
page stylesheets: [page.css]

fonts:
  title: ChakraPetch-Bold.ttf
  text: BarlowSemiCondensed-Regular.ttf
  italic: BarlowSemiCondensed-Italic.ttf
  bold: BarlowSemiCondensed-SemiBold.ttf
  bold italic: BarlowSemiCondensed-SemiBoldItalic.ttf
  label: Rajdhani-SemiBold.ttf
  bold label: Rajdhani-Bold.ttf

colors:
  ink: "#0d1b26"
  small print: "#304a5a"
  flavor: "#3d5666"
  faint ink: "#5b7382"
  line: "#7d9aaa"
  rule: "#b2c7d2"
  faint rule: "#cfdde4"
  blank card: "#5b7382"
  ground: "#0b1c2a"
  on ground: "#eafaff"
  trim: "#38d3e6"
  box cut: "#5b8ea3"
  box fold: "#4f7c90"
  box glue: "#b2c7d2"
  book accent: "#0f5470"
  showcase table: "#39444d"
