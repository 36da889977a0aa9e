system: d12
traps:
  Loose Rung:
    spot: 5+
    disarm: none
    where: Any ladder
    text: 2DD. On a wound, roll again.
    table:
      roll: d12
      1-9: You hang on.
      10-12: You drop your torch.
  Bee Box: {spot: 8+, disarm: 10+, text: The bees wake.}
tables:
  Loft:
    roll: 2d12
    2-12: Loose Rung
    13-20: Only straw.
    21+: Bee Box
