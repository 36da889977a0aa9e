about: "A classic fantasy rulebook: cream paper, gilt frames, and backs of tooled leather."
extends: color
card stylesheets: [card.css]
page stylesheets: [page.css]

fonts:
  title: Cinzel-ExtraBold.ttf
  text: Alegreya-Medium.ttf
  italic: Alegreya-MediumItalic.ttf
  bold: Alegreya-ExtraBold.ttf
  bold italic: Alegreya-ExtraBoldItalic.ttf
  label: AlegreyaSans-Medium.ttf
  bold label: AlegreyaSans-Bold.ttf

colors:
  paper: "#f9f1dc"
  tint: "#f0e2be"
  ink: "#2a1c11"
  small print: "#574126"
  flavor: "#574126"
  faint ink: "#7a6442"
  line: "#b99a58"
  rule: "#cdb57f"
  faint rule: "#ddcba0"
  blank card: "#7a6442"
  ground: "#3d1512"
  on ground: "#f4e3b5"
  trim: "#bf9640"
  showcase table: "#24382c"
