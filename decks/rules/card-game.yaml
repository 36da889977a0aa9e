# The card game's tables. Cards, reference sheets and the rulebook are all drawn from this file,
# and a deck's `rules` changes it. A † marks a house rule; docs/playing.md gives the reason for each.

roll: d20
grades: {10: very easy, 15: easy, 20: normal, 25: difficult, 30: hard, 35: very hard, 40: nasty}
difficulty_per_path: 5  # a Type may have one Path, and one more for each full step (ruling R1)
difficulty_per_card: 5  # the GM's opening hand
difficulty_per_die: 5  # of a Type that states no damage (ruling R30)
most_paths: 5
most_in_hand: 8  # the GM's (ruling R16)
most_in_total: 5  # of DC rises, of bonuses, and of each side's Trigger Mods (ruling R16)

# What is printed for each word that a deck file uses.
names: {
  concealment: Concealment, vacant: Vacant,
  force: Force, reason: Reason, manipulative: Manipulative, agility: Agility, secrets: Secrets,
  spot: Spot, search: Search, power: Power, complexity: Complexity, disable: Disable, reflex: Reflex, will: Will,
  kind: Kind, ranged: Ranged, melee: Melee, pit: Pit, magical: Magical,
  range: Range, area: Area, attacks: Attacks}
# The same, where it is one of several choices or stands after another word.
choices: {
  ranged: ranged, melee: melee, pit: pit, magical: magical,
  short: short, medium: medium, long: long, extended: extended, line of sight: line of sight,
  single: single, some: some, many: many,
  one time: one time, charged: charged, repeated: repeated}

# How far each Range goes, and each Area around whoever rolled (ruling R30).
reach: {short: 10 ft, medium: 30 ft, long: 60 ft, extended: 120 ft, some: 10 ft, many: 30 ft}

# Which skill to roll (ruling R32).
skills:
  3.5, PF1e:
    {spot: Spot or Perception, search: Search or Perception, power: Strength, complexity: Knowledge (engineering),
     disable: Disable Device, reflex: Reflex save, will: Will save}
  5e:
    {spot: Wisdom (Perception), search: Intelligence (Investigation), power: Strength (Athletics),
     complexity: Intelligence (Investigation or Arcana), disable: Dexterity with thieves’ tools,
     reflex: Dexterity (Acrobatics), will: Wisdom save}
  PF2e:
    {spot: Perception, search: Perception, power: Athletics, complexity: Crafting or Arcana,
     disable: Thievery, reflex: Acrobatics, will: Will save}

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
# The simulator plays from these same words.
skill_roll:
  - {from: -999, by: 20+, color: "#6e1423", gm: "Take or play up to **5**, or **spring** the trap now", player: Next roll at **-4**}
  - {from: -19, by: 15–19, color: "#962222", gm: Take or play up to **4**, player: Next roll at **-2**}
  - {from: -14, by: 10–14, color: "#b9401e", gm: Take or play up to **3**, player: Nothing}
  - {from: -9, by: 5–9, color: "#e08a3c", gm: Take or play up to **2**, player: Nothing}
  - {from: -4, by: 1–4, color: "#efbf5a", gm: Take or play **1**, player: May **reroll**; the GM then takes or plays 1 more at once}
  - {from: 0, by: 0–4, color: "#cfdc8a", gm: May play **1**, player: Play or expose **1**}
  - {from: 5, by: 5–9, color: "#96c47a", gm: "May play **1**; if so, the player takes or plays 1 more", player: "Take, expose or play **1**"}
  - {from: 10, by: 10–14, color: "#3a8152", gm: "May play **1**; if so, the player takes or plays 1 more", player: "Take, expose or play **2**"}
  - {from: 15, by: 15–19, color: "#1d6b4f", gm: Nothing, player: "Take, expose or play **3**"}
  - {from: 20, by: 20+, color: "#124a40", gm: Nothing, player: "**Trap defeated**"}
