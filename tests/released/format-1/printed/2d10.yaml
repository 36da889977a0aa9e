system: 2d10
traps:
  Nail Burst (5'R): TN 14/TN 19; +5 Nails (3); Everyone near is hit.
  Marsh Air: TN 21/TN 17; Poison, save 12
  Flail:
    size: 10 ft
    detect: 18
    disarm: 16
    attack: +11 Flail (6)
    text: It swings twice.
  Cleaver: {detect: 12, disarm: 13, attack: Cleaver, attack bonus: +4, damage: 5}
  Hook:
    notation: TN 16/TN 15; +3 Hook (2)
    read aloud: A chain sways.
    icon: spear-hook
