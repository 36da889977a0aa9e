title: 2d10 Traps
system: 2d10
traps:
  Arrow Trap:
    notation: TN 20/TN 25; +15 Arrow/Bolt (6)
    icon: crossbow
    text: A hidden bow looses a single missile at whoever set it off.
  Blade Trap:
    notation: TN 25/TN 20; +24 Large Blade (9)
    icon: scythe
    text: A heavy blade sweeps out of its recess and across the way.
  Dart Storm (10’R):
    notation: TN 15/TN 25; +6 Darts (2)
    icon: dart
    text: |
      Roll **2d10 darts** for each person in the radius. Make one attack on each,† adding **1** to the attack and to the damage for every dart.

      If the darts are poisoned, each hit adds 1 to the save number.
  Pit Trap (20’):
    notation: TN 20/TN 25; +4 Fall (10)
    icon: floor-hatch
    text: The floor drops away. It usually swings shut again, ready for the next to cross.
