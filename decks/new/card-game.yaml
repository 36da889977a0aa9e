# Your deck. Indent with spaces; a line that starts with # is a comment.
# `trapprint check` on this file finds mistakes, and `trapprint build` prints it.
title: My Traps
paper: a4  # or letter

traps:
  Scything Blade:
    subtitle: Dwarven work  # a few words under its name
    room: 7  # where it is on your map
    type: melee  # ranged, melee, pit or magical
    difficulty: 15  # 10 is very easy, 20 normal and 40 nasty
    conceal: 20  # the DC to Spot or Search for it
    bypass: 28  # the Search total that finds a safe way past
    range: short  # short, medium, long, extended or line of sight
    area: some  # single, some or many
    attacks: repeated  # one time, repeated, or charged with a count: charged 3
    to hit: +8
    damage: 2d6 slashing
    trigger: 12  # it springs on this d20 roll or more
    # The ways to beat it, with their DCs: force, reason, manipulative, agility or secrets.
    # Difficulty 15 allows up to four. Leave this line out to have them chosen for you.
    paths: {force: 18, reason: 15, manipulative: 14, agility: 16}
    ways:  # what beating it looks like, in a few words for each Path
      force: Wedge a shield in the slot
      reason: Count the beats between cuts
      manipulative: Unhook the counterweight
      agility: Jump as it swings
    # The story goes on the back of the card.
    text: A blade swings out of the wall at **knee height**.

# Any other card: treasure, a clue, a spell.
cards:
  Iron Key:
    subtitle: Treasure
    icon: skeleton-key  # `trapprint icons` lists them
    color: teal
    text: Turn it in the third sconce, and the blade stays still for one minute.
