reference cards: [skill-roll table]
