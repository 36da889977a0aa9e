# How a generated trap grows with its difficulty. The words are in generator-lures.yaml and
# generator-mechanisms.yaml.

# A trap has the last strength that its difficulty reaches. Chances are out of 100.
strengths:
  - {from: 1, bypass_chance: 25, second_type_chance: 0, charges: 2}
  - {from: 20, bypass_chance: 50, second_type_chance: 20, charges: 3}
  - {from: 35, bypass_chance: 70, second_type_chance: 40, charges: 5}

# These bring in a second Type, and its effect finishes the sentence.
sequels:
  - A round later, just as help arrives, the trap
  - When someone comes to the rescue, the trap
  - At the first cry for help, the trap
  - After ten quiet seconds, the trap
