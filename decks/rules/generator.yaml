# How a generated trap grows with its difficulty. The words are in generator-lures.yaml and
# generator-mechanisms.yaml.

# A trap has the last strength that it reaches. `from` is the way from the first grade to the last,
# so the usual grades give difficulties 20 and 35. All but `charges` are out of 100.
strengths:
  - {from: 0, bypass_chance: 25, second_type_chance: 0, charges: 2}
  - {from: 33, bypass_chance: 50, second_type_chance: 20, charges: 3}
  - {from: 83, bypass_chance: 70, second_type_chance: 40, charges: 5}

# The more that it catches, the less it deals to each.
damage_by_area: {single: 115, some: 100, many: 85}

# These bring in a second Type, and its effect finishes the sentence. Each must do after any effect.
sequels:
  - A round later, the trap
  - Just when it seems to be over, the trap
  - At the next movement, the trap
  - After a slow count of ten, the trap
  - For its second stroke, the trap
  - Then, with a click, the trap
