# Your deck. Indent with spaces; a line that starts with # is a comment.
# `trapprint check` on this file finds mistakes, and `trapprint build` prints it.
title: My Traps
system: 2d10

traps:
  # On one line: detect/disarm; attack bonus, attack and base damage; notes.
  Falling Net (10'R): TN 18/TN 15; +8 Net (0); Everyone beneath it is tangled.

  # Or as fields.
  Spring Spear:
    detect: 22
    disarm: 20
    attack: +12 Spear (7)
    icon: spear-hook  # `trapprint icons` lists them
    text: It strikes at **chest height**, so a crawling character is safe.
