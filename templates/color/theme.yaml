# The default theme, since it extends no other. ../own-theme.yaml says what each key sets.
about: Bright and clear, with a colour for each kind of card.
also called: [colour]

# In order. A page takes those for cards too. A system's folder adds its own to its faces.
card stylesheets: [face.css, card.css]
page stylesheets: [page.css, sheet.css]

# Files in fonts/.
fonts:
  title: AlegreyaSC-Bold.ttf
  text: FiraSansCondensed-Regular.ttf
  italic: FiraSansCondensed-Italic.ttf
  bold: FiraSansCondensed-SemiBold.ttf
  bold italic: FiraSansCondensed-SemiBoldItalic.ttf
  label: FiraSansCondensed-Regular.ttf
  bold label: FiraSansCondensed-SemiBold.ttf

filled: yes

colors:
  # Cards and pages.
  accent: none
  paper: none
  tint: none
  ink: "#221e1b"
  small print: "#4d4741"
  flavor: "#5a534c"
  faint ink: "#756f67"
  line: "#b9b3ab"
  rule: "#c9c3ba"
  faint rule: "#d5cfc6"
  blank card: "#6b665f"
  # Backs and the box.
  ground: "#2b2622"
  on ground: "#f3e9d6"
  trim: "#b89a5e"
  box cut: "#9a8a6c"
  box fold: "#8a7d69"
  box glue: "#c9c3ba"
  # A book's headings and page numbers.
  book accent: "#6b2420"
  # Sheets.
  cutting line: "#9a9a9a"
  # Exports. The advice on a shop's proof calls these two lines red and blue.
  proof trim: "#ff1744"
  proof safe zone: "#00b0ff"
  showcase table: "#23433f"
