title: Traps
author: The trapprint developers
licence: >-
  Copyright 2026 The trapprint developers. The text of this book is under the MIT licence: you may
  copy, change and sell it, if that licence’s notice goes with it.
blurb: |
  A notice says MIND THE NINTH STEP. The ninth step is fine.

  Thirty traps with a clue to notice, a reason to be there, and more than one way through. Open the book at any page, read the first line aloud, and see who touches what.
introduction: |
  A trap that nobody could have seen coming is only a tax on walking. Each trap in this book shows itself a little, to anyone who looks, and each can be beaten in several ways. The strong, the quick and the well-read all get their turn.

  They are written for trapprint’s card game, in which the players take a trap apart one Path at a time. In any other game with a d20, use each number as the DC of a suitable check.

  # Choosing a trap
  Roll on the table after the last trap, where the easy ones come up most often. Or look in the index, which lists them by difficulty, from a nuisance at 10 upwards.

  Then give it a place. Somebody built it, somebody oiled it, and somebody had to walk past it every day. The best clue is often what that person left behind.

  # Reading a trap
  **The large number** is its difficulty. **Conceal** is the DC to find it, and **Bypass** the DC to find the owner’s way round. **GM hand** is how many cards you start with.

  *The lines in italics* are for reading aloud. Keep the **Clue** for a player who stops and asks.

  **The box** has its Trigger rating, its attack or save, and its damage. Below that, each coloured line is a Path, with its DC and a few words on what beating it looks like.

  A trap with two mechanisms has a box for each, over a row of its five Methods. A dot marks a Method that is no Path.

  # At the table
  Read the lines aloud, then stop talking. Players who are given a silence will fill it with questions, and a good question has earned the Clue.

  When someone tries a way that is not listed, find the Path that is most like it and use that DC. The ways here are examples. The one that your players invent will be the one that they remember.
traps:
  Camouflaged Pit Trap:
    icon: spiky-pit
    type: pit
    difficulty: 10
    conceal: 25
    bypass: 30
    range: short
    area: some
    attacks: repeated
    to hit: NA
    damage: 5d6
    trigger: 10
    modifiers: {power: 0, complexity: +5, disable: 0, reflex: +5, will: 0}
    ways:
      force: Rip the canvas off its frame
      manipulative: Lace the canvas drum-tight
      secrets: Find the digger’s chalk mark
    read aloud: The passage runs on, level and thick with dust.
    clues: A line of rat tracks swerves to the wall and back again.
    text: >-
      Painted canvas and a skin of dust hide a fifty-foot shaft. The Bypass is a ledge, one boot
      wide, where the rats go.
  Spear and Blade:
    icon: crossed-swords
    difficulty: 15
    conceal: 15
    types:
      Spear:
        type: melee
        to hit: +10
        area: single
        paths: {force: 12, reason: 18, manipulative: 15}
        ways:
          force: Plug the horn
          reason: Pull from aside
          manipulative: Unhook the ring
      Blade:
        type: melee
        to hit: +10
        range: short
        paths: {force: 16, reason: 18, manipulative: 15, agility: 15}
        ways:
          force: Wedge the crack
          reason: Dodge upwards
          manipulative: Slip its chain
          agility: Hurdle it
    read aloud: >-
      The door has a brass ring. Beside it a carved huntsman lifts his horn, and his hounds run
      towards you.
    clues: The horn is bored through, and a crack runs under the hounds.
    text: >-
      Pulling the ring drives a spear out of the horn. Then a blade sweeps from the crack at knee
      height, just where someone who dodged would land.

include: card-game/library.yaml

reference cards: [skill-roll table]

# The easier the trap, the likelier it is.
tables:
  Random Trap:
    roll: d100
    01-05: Camouflaged Pit Trap
    06-10: Honest Step
    11-15: Goblin Laundry
    16-20: Tattling Coin
    21-25: Beekeeper’s Lock
    26-30: Spear and Blade
    31-35: Helpful Handrail
    36-40: Guest’s Chair
    41-45: Miller’s Snow
    46-49: Borrowed Shadow
    50-53: Second Thief
    54-57: Dry Well
    58-61: Overdue Book
    62-65: Courteous Armour
    66-68: Ferryman’s Scales
    69-71: Organ Loft
    72-74: Winter’s Key
    75-77: Handy Alcove
    78-80: Salt Cellar
    81-83: Patient Portrait
    84-86: Skylight
    87-88: Lodestone Gallery
    89-90: Tide Clock
    91-92: Debtor’s Door
    93-94: Mason’s Apology
    95-96: Hundred Archers
    97: Yesterday’s Room
    98: Dragon’s Yawn
    99: Heir’s Welcome
    00: Last Door
