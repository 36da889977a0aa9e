cards: [Not Read]
