# Your deck. Indent with spaces; a line that starts with # is a comment.
# `trapprint check` on this file finds mistakes, and `trapprint build` prints it.
title: My Traps
system: d12

tables:
  Crypt:
    roll: 2d12
    2-10: Falling Slab  # a trap's name
    11-14: Nothing but dust.  # text ends in a full stop
    15-24: Grave Breath

traps:
  Falling Slab:
    spot: 7+  # the least roll on a d12
    disarm: 9+  # or none
    icon: weight-crush  # `trapprint icons` lists them
    text: Pass a **Speed** test or take 6DD.
  Grave Breath:
    spot: 10+
    disarm: none
    icon: poison-gas
    text: Stale air sighs out of the tomb.
    table:
      roll: d12
      1-8: Every torch goes out.
      9-12: The victim catches a disease.
