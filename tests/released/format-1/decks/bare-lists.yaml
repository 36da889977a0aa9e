cards:
  Bucket
  Broom
  Bellows
traps:
  Oven:
    type: magical
    difficulty: 5
    conceal: 12
    clues:
      * The bricks are warm.
      * Soot marks the floor.
    spells:
      • Kindle
      • Smother
  Flue:
    type: pit
    difficulty: 5
    conceal: 12
    clues:
      A draught tugs at the torch.
      The ash lies in ripples.
