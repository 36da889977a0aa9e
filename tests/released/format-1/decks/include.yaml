include: [parts/wires.yaml, parts/goods.csv]
allow: [unknown-column]
cards: {Own Card: It is mine.}
