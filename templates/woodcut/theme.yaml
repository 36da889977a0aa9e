about: Old-school black and white, made for a laser printer.
extends: color
card stylesheets: [card.css]
page stylesheets: [page.css]

fonts:
  title: GrenzeGotisch-Bold.ttf
  text: Grenze-Regular.ttf
  italic: Grenze-Italic.ttf
  bold: Grenze-Bold.ttf
  bold italic: Grenze-BoldItalic.ttf
  label: Grenze-Medium.ttf
  bold label: Grenze-SemiBold.ttf

# A laser printer makes grey of dots, so only what is meant to be faint is grey.
colors:
  accent: "#000000"
  tint: "#ffffff"
  ink: "#000000"
  small print: "#000000"
  flavor: "#000000"
  faint ink: "#666666"
  line: "#000000"
  rule: "#000000"
  faint rule: "#bbbbbb"
  blank card: "#000000"
  ground: "#ffffff"
  on ground: "#000000"
  trim: "#000000"
  box cut: "#000000"
  box fold: "#000000"
  box glue: "#000000"
  showcase table: "#4a3b2c"
