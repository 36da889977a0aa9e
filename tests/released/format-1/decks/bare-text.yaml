cards:
  Recipe:
    text:
      Warm the oven
      until it glows.

      Then gather:
      - flour
      - salt
  Steps:
    text:
      Do these in turn.

      1. Knead.
      2. Wait.
