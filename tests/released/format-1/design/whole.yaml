title: Whole Template
template: whole.html
stylesheet: whole.css
icons: {seal: seal.svg}
fonts: [fallback.ttf]
include: goods.csv
allow: [unknown-column]
cards:
  Charter:
    subtitle: Deed
    value: 7
    caption: acres
    color: "#003399"
    icon: seal
    text: The mill is **yours**. 罠
    flavor: Signed in flour.
    extra: {level: 2, rare: no, note: Keep it *dry*.}
  Portrait:
    image: art.png
    color: "#003399"
    text: "It bears a :seal: mark."
  Diary:
    text: |
      On day 1 the wheel turned by itself, and nobody had opened the sluice. On day 2 the wheel turned by itself, and nobody had opened the sluice. On day 3 the wheel turned by itself, and nobody had opened the sluice. On day 4 the wheel turned by itself, and nobody had opened the sluice. On day 5 the wheel turned by itself, and nobody had opened the sluice. On day 6 the wheel turned by itself, and nobody had opened the sluice. On day 7 the wheel turned by itself, and nobody had opened the sluice. On day 8 the wheel turned by itself, and nobody had opened the sluice. On day 9 the wheel turned by itself, and nobody had opened the sluice. On day 10 the wheel turned by itself, and nobody had opened the sluice.

      On night 1 the wheel turned by itself, and nobody had opened the sluice. On night 2 the wheel turned by itself, and nobody had opened the sluice. On night 3 the wheel turned by itself, and nobody had opened the sluice. On night 4 the wheel turned by itself, and nobody had opened the sluice. On night 5 the wheel turned by itself, and nobody had opened the sluice. On night 6 the wheel turned by itself, and nobody had opened the sluice. On night 7 the wheel turned by itself, and nobody had opened the sluice. On night 8 the wheel turned by itself, and nobody had opened the sluice. On night 9 the wheel turned by itself, and nobody had opened the sluice. On night 10 the wheel turned by itself, and nobody had opened the sluice.
