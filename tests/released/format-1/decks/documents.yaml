title: Three Parts
system: 2d10
traps:
  Wire: TN 10/TN 11; +1 Wire (1)
---
traps:
  Cord: TN 12/TN 13; +2 Cord (2)
---
system: d12
traps:
  Rung: {spot: 4+, disarm: 6+, text: It snaps.}
