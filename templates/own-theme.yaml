# Your own theme. Change a value, save, and build again. Delete a line to get the usual value back.

# The bundled theme that draws the frames and the backs. `trapprint themes` lists them.
extends: $extends

# Each is a name such as teal, or a code such as "#1f5a96".
colors:
  # Heads and frames. With none, each card keeps its own colour.
  accent: $accent
  # The ground inside a card's frame, and of a book's pages. With none, it is not printed on.
  paper: $paper
  # The bands behind numbers and art. With none, they are a pale shade of the card's colour.
  tint: $tint
  # Text. Each must be dark enough to read on `paper`, and on white.
  ink: $ink
  small print: $small_print
  flavor: $flavor
  faint ink: $faint_ink
  # Lines round boxes, between the rows of a table, and between its lesser rows.
  line: $line
  rule: $rule
  faint rule: $faint_rule
  # The backs and the box: their ground, the words on it, and the ornaments.
  ground: $ground
  on ground: $on_ground
  trim: $trim
  # A book's headings and page numbers, if `accent` is none.
  book accent: $book_accent

# To change a font, put its .ttf file in this folder, and write the file's name here.
# The fonts of any bundled theme work too, by their names alone.
fonts:
  title: $title
  # Change these four together, so that bold and italic words match the rest.
  text: $text
  italic: $italic
  bold: $bold
  bold italic: $bold_italic
  # Numbers and labels in small boxes. Choose a narrow font, since the boxes don't grow.
  label: $label
  bold label: $bold_label

# For any other change. It needs CSS, and you may leave it as it is.
stylesheet: style.css
