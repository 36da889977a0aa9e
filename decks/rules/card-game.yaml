# The card game's tables. Cards and reference sheets are both drawn from this file.
# A † marks a house rule; docs/playing.md gives the reason for each.

grades: {10: very easy, 15: easy, 20: normal, 25: difficult, 30: hard, 35: very hard, 40: nasty}
difficulty_per_path: 5  # a Type may have one Path, and one more for each full step (ruling R1)
difficulty_per_card: 5  # the GM's opening hand

# What is printed for each word that a deck file uses.
names: {
  concealment: Concealment, vacant: Vacant,
  force: Force, reason: Reason, manipulative: Manipulative, agility: Agility, secrets: Secrets,
  spot: Spot, search: Search, power: Power, complexity: Complexity, disable: Disable, reflex: Reflex, will: Will,
  kind: Kind, ranged: Ranged, melee: Melee, pit: Pit, magical: Magical,
  range: Range, area: Area, attacks: Attacks}
# The same, where it is one of several choices or stands after another word.
choices: {
  power: power, complexity: complexity, disable: disable, reflex: reflex, will: will,
  ranged: ranged, melee: melee, pit: pit, magical: magical,
  short: short, medium: medium, long: long, extended: extended, line of sight: line of sight,
  single: single, some: some, many: many,
  one time: one time, charged: charged, repeated: repeated}

# Of the two skill-roll cards, and of the bars in a chart of simulated games.
colors: {failed: "#962222", passed: "#1d6b4f", defeated: "#1d6b4f", sprung: "#b9401e"}

# A Path, its Method and its bonus Option share a colour and an icon.
# `earns` and `risks` are the skill-roll effects: the cards that may follow a roll.
methods:
  spot:
    path: concealment
    covers: noticing
    icon: sunken-eye
    color: "#56631f"
    earns: [Serendipity, Insight, Tools, Reflexes]
    risks: any
  search:
    path: concealment
    covers: inspecting
    icon: magnifying-glass
    color: "#56631f"
    earns: [Serendipity, Insight, Tools, Force]
    risks: any
  power:
    path: force
    covers: breaking, jamming, holding back
    icon: fist
    color: "#a3331f"
    earns: [Serendipity, Force, Tools, Aid, Defeat]
    risks: [Trigger, Side Effect, Collateral Effect, Change of Path, Dead End]
  complexity:
    path: reason
    covers: working it out
    icon: brain
    color: "#1f5a96"
    earns: [Serendipity, Insight, Dexterity, Tools, Reflexes, Synergy]
    risks: [Trigger, Secret, Dead End, False Path, Side Effect, Collateral Effect, Change of Path]
  disable:
    path: manipulative
    covers: tinkering with the works
    icon: lockpicks
    color: "#8a5a00"
    earns: [Serendipity, Dexterity, Force, Tools, Aid, Synergy, Defeat]
    risks: [Trigger, Dead End, Side Effect, Collateral Effect]
  reflex:
    path: agility
    covers: speed, dodging
    icon: run
    color: "#1d6b4f"
    earns: [Serendipity, Reflexes, Aid, Synergy]
    risks: [Trigger, Side Effect, Collateral Effect, Dead End]
  will:
    path: secrets
    covers: the hidden and unknown
    icon: third-eye
    color: "#65408f"
    earns: [Serendipity, Insight, Dexterity, Aid, Synergy]
    risks: [Trigger, Secret, Change of Path, Side Effect, Collateral Effect]

kinds:
  ranged: {icon: crossbow, color: "#35523c"}
  melee: {icon: crossed-swords, color: "#632a25"}
  pit: {icon: spiky-pit, color: "#54432f"}
  magical: {icon: magic-swirl, color: "#3f3566"}

# How each group of cards looks and behaves, unless a card says otherwise.
groups:
  path: {title: Path, pile: path, icon: maze, color: "#6b665f", lasts: Stays in its slot}
  method: {title: Method, pile: player, icon: dice-twenty-faces-twenty, color: "#1d626d", lasts: Keep it in front of you}
  type: {title: Type, pile: type, icon: mantrap, color: "#44536b", lasts: Stays until defeated or spent}
  feature: {title: Feature, pile: game master, icon: gears, color: "#7d1f2e", lasts: Stays until the Type ends†}
  gm mod: {title: GM Mod, pile: game master, icon: cog, color: "#5b4a36", lasts: Stays until the Type ends†}
  player mod: {title: Player Mod, pile: player, icon: cog, color: "#2f6076", lasts: Stays until you change Method†}
  option: {title: Option, pile: player, icon: clover, color: "#1d626d", lasts: Stays until you change Method}
  surprise: {title: Surprise, pile: game master, icon: surprised, color: "#86265f", lasts: Discard when it is over}

# The roll's total minus the DC. `from` is the least margin of a row.
# `plays` is its words as numbers, for the simulator.
skill_roll:
  - {from: -999, result: Failed, by: 20+, color: "#6e1423", gm: "Take or play up to **5**, or **spring** the trap now", player: Next roll at **-4**,
     plays: {gm_may: [take, play], gm_actions: 5, may_spring: true, next_roll: -4}}
  - {from: -19, result: Failed, by: 15–19, color: "#962222", gm: Take or play up to **4**, player: Next roll at **-2**,
     plays: {gm_may: [take, play], gm_actions: 4, next_roll: -2}}
  - {from: -14, result: Failed, by: 10–14, color: "#b9401e", gm: Take or play up to **3**, player: Nothing,
     plays: {gm_may: [take, play], gm_actions: 3}}
  - {from: -9, result: Failed, by: 5–9, color: "#e08a3c", gm: Take or play up to **2**, player: Nothing,
     plays: {gm_may: [take, play], gm_actions: 2}}
  - {from: -4, result: Failed, by: 1–4, color: "#efbf5a", gm: Take or play **1**, player: May **reroll**; the GM then takes or plays 1 more at once,
     plays: {gm_may: [take, play], gm_actions: 1, reroll_costs: 1}}
  - {from: 0, result: Passed, by: 0–4, color: "#cfdc8a", gm: May play **1**, player: Play or expose **1**,
     plays: {gm_may: [play], gm_actions: 1, player_may: [expose, play], player_actions: 1}}
  - {from: 5, result: Passed, by: 5–9, color: "#96c47a", gm: "May play **1**; if so, the player takes or plays 1 more", player: "Take, expose or play **1**",
     plays: {gm_may: [play], gm_actions: 1, player_answers: 1, player_may: [take, expose, play], player_actions: 1}}
  - {from: 10, result: Passed, by: 10–14, color: "#3a8152", gm: "May play **1**; if so, the player takes or plays 1 more", player: "Take, expose or play **2**",
     plays: {gm_may: [play], gm_actions: 1, player_answers: 1, player_may: [take, expose, play], player_actions: 2}}
  - {from: 15, result: Passed, by: 15–19, color: "#1d6b4f", gm: Nothing, player: "Take, expose or play **3**",
     plays: {player_may: [take, expose, play], player_actions: 3}}
  - {from: 20, result: Passed, by: 20+, color: "#124a40", gm: Nothing, player: "**Trap defeated**",
     plays: {defeats_trap: true}}
skill_roll_note: A tie passes. The GM acts first.† On Spot or Search, a pass by 20+ counts as 15–19.†

# The limits that the GM's reminders print (ruling R16).
most_in_hand: 8
most_in_total: 5

actions:
  Take: Draw a card.
  Play: Play one card from your hand.
  Expose: Turn one Type, one slot of the current Type, or the top card of the current stack.

order_of_play:
  Lay the trap: Concealment goes face up and the Types face down. Beside each Type, fill its five named slots with its Paths and with Vacants, face down.
  Deal: The GM draws one card for each full 5 of difficulty. The player draws one Option.
  Spot, then Search: The player rolls each once against Concealment. Apply the skill-roll table after each.
  Show a Type: If none is showing, the GM shows one and draws a card.
  Pick a Method: If its slot is face down, turn it now.† If that is Vacant, the GM draws a card† and the player picks again.
  Stack: When a Path is first turned, the GM may put any cards from hand face down under it. A turned Vacant leaves play, with anything under it.
  Roll: The player rolls d20 + skill against the Path’s DC. Apply the table, and repeat. Changing Method discards the player’s played cards.
  Beat the Path: With its stack empty, one more expose earned with that Method beats the Path.†
  Defeat the Type: "In the *full game*, every slot must be turned and every Path beaten. In the *quick game*,† one beaten Path is enough. Then turn the next Type."
  The end: It is over when every Type is defeated or spent, a Method passes by 20+, the Bypass is used, or the player withdraws.†

gm_reminders:
  Piles: Shuffle Features and GM Mods into one deck. Surprises are a side pile. Unused Path and Vacant cards are an open supply.†
  Stacks: A stacked card acts when it is exposed; discard it if it can’t apply. An exposed Trigger waits for a failure, and only one acts on each. All other plays are face up.†
  Springs: Show and resolve the current Type, or the first. *One time* is then spent, *charged* loses a charge, and *repeated* plays on.†
  Limits: Your hand holds 8. DC rises, bonuses and each side’s Trigger Mods each total 5 at most. Reshuffle the discards when a deck runs out.†
  Bypass: A Search total that reaches the Bypass finds a safe way past. One character rolls; others help through Aid.†
  Blanks: A blank Trigger rating is 11, and blank attacks are one time. A Path with no DC has the difficulty plus its Method’s modifier; a printed DC already has it.†

player_turn:
  Look: Draw one Option. Roll **Spot**, then **Search**, once each against the Concealment DC. A high Search may find a safe way past.
  Pick a Method: Its slot is turned.† A *Vacant* is no way in, so the GM draws a card† and you pick again. The GM may stack cards under a *Path*.
  Roll: Roll d20 + skill against the Path’s DC, and read the table. Roll again as often as you dare. Changing Method discards your played cards.
  Beat the Path: Expose its stack card by card, then earn one more expose with that Method.† Each card acts as it is turned, and a *Trigger* may spring the trap when you fail.†
  Win: "Defeat every Type: turn all its slots and beat all its Paths, or just one Path in the quick game.† You may withdraw at any time.†"
player_note: Your bonuses total 5 at most.† A card named in no row may follow any roll.†

# What the play mat and a trap's sheet have boxes to tick for (ruling R16).
tracks:
  DC rises: [+1, +2, +3, +4, +5]
  Player’s bonus: [+1, +2, +3, +4, +5]
  GM’s Trigger Mods: [+1, +2, +3, +4, +5]
  Player’s Trigger Mods: [−1, −2, −3, −4, −5]

# The Mods and Options table. Plus is the GM's, and minus the player's.
mods_and_options:
  - {mod: "Spot, Search, Power, Complexity, Disable, Reflex or Will DC", values: "1, 2, 3, 5", player: minus, gm: plus}
  - {mod: Targets, values: "1, 2, 3, all", player: minus, gm: plus}
  - {mod: "Area, To Hit, Activation Speed, Path Defeat", values: "1, 2, 3, 5", player: minus, gm: plus}
  - {mod: Damage Dice, values: "1, 2, 3, 5 d6", player: minus, gm: plus}
  - {mod: Damage Die Size, values: one step, player: down, gm: up}
  - {mod: Activation Trigger (Trigger Mod), values: "1, 2, 3, 5", player: minus, gm: plus}
  - {mod: Tools, values: "1, 2, 3, 5", player: a bonus, gm: as Requires Tools}
  - {mod: Damage Type, values: ten kinds, player: "", gm: "yes"}
  - {mod: "Requires Aid, Requires Tools", values: "1, 2, 3, 5", player: "", gm: "yes"}
  - {mod: Surprise!, values: "a special effect, such as another trap", player: "", gm: "yes"}
  - {mod: Trigger roll, values: 11+ unless the trap has a rating, player: "", gm: "yes"}
  - {mod: Synergy, values: change Method with your played cards, player: "yes", gm: ""}
  - {mod: Creativity, values: a new Path, player: "yes", gm: ""}
