include: parts/stock.yaml
pick:
  cards: [rope, baker's peel]
  features:
    Creak: 1, 3, 2 copies
    Rattle: 1 copy
  options: all
  surprises: [Rain]
