# The default theme, since it extends no other. docs/code.md describes a theme's folder.
also called: [colour]

# In order. A page takes those for cards too. A system's folder adds its own to its faces.
card stylesheets: [face.css, card.css]
page stylesheets: [page.css, sheet.css]

# Files in this folder, or else in fonts/.
fonts:
  text: FiraSansCondensed-Regular.ttf
  italic: FiraSansCondensed-Italic.ttf
  bold: FiraSansCondensed-SemiBold.ttf
  bold italic: FiraSansCondensed-SemiBoldItalic.ttf
  title: AlegreyaSC-Bold.ttf

# Whether the backs and the box are filled with colour, or drawn in outline.
filled: yes

colors:
  # Backs and the box.
  ground: "#2b2622"
  on ground: "#f3e9d6"
  trim: "#b89a5e"
  box lattice: "#463e37"
  box cut: "#9a8a6c"
  box fold: "#8a7d69"
  box glue: "#c9c3ba"
  # A book's headings and page numbers.
  book accent: "#6b2420"
  # Sheets.
  blank card: "#6b665f"
  small print: "#4d4741"
  cutting line: "#9a9a9a"
  # Exports. The advice on a shop's proof calls these two lines red and blue.
  proof trim: "#ff1744"
  proof safe zone: "#00b0ff"
  showcase table: "#23433f"
