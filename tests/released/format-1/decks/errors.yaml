traps:
  Seen: {type: pit, difficulty: 10}
  Shapeless: {difficulty: 10, conceal: 12}
  Crowded: {type: pit, difficulty: 5, conceal: 12, paths: [force, reason, agility]}
  Twice: {type: pit, difficulty: 5, conceal: 12, paths: [force, power]}
