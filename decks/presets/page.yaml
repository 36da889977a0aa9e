# The words and the order of the page's forms. The fields themselves come from the models, so a
# key that is not named here still gets one: at the "*", with its own description as its help.

groups:
  The basics: [name, title, subtitle, room, game, type, level, rating, traits, difficulty, conceal,
               bypass, bypass_guard, detect, spot, disarm, value, unit, caption, trigger, attack,
               attack_bonus, to_hit, save, damage, range, area, attacks, "*", copies]
  Types and Paths: [types, paths, modifiers, ways]
  Actions: [actions]
  Words: [read_aloud, clues, text, effect, countermeasures, description, flavor]
  The book and the box: [author, blurb, introduction, licence, cover]
  Look: [icon, color, image, logo, back, numbering]
  More: [values, table, critical_success, success, failure, critical_failure, routine, defenses,
         details, active_elements, dynamic_elements, constant_elements, melee, ranged,
         initial_effect, secondary_effect, notation, include, pick, change, rules, template,
         trap_template, stylesheet, fonts, icons, extra, allow]

# A deck's system is chosen when it is started, and its language is among the print options.
left out: [system, language]

optional name: Only if it needs one of its own.
text of a trap: "Its effect: what happens when it goes off."

widths:
  half: [bypass, detect, disarm, trigger, duration, reset, include, allow]
  double: [credit, author, requirements, notation]

labels:
  conceal: Concealment
  bypass_guard: Bypass guarded by
  color: Colour
  flavor: Flavour
  image: Art
  table: Table of its own
  extra: Your own fields
  allow: Rules switched off
  include: Also print
  gm: GM
  two_sided: Two-sided
  one_sided: One-sided
  rules: House rules
  blanks: Fill up with blank cards
  offset: Move the backs
  card: Card size

fields:
  name: {about: ""}
  title: {about: "Printed on the backs of traps, and in each sheet's margin."}
  text: {about: "Takes **bold**, *italic*, blank lines, lists with a dash, and :icon-name:."}
  clues: {control: lines, about: What a sharp player could notice.}
  icon: {about: ""}
  color: {about: ""}
  image: {about: "A PNG, JPEG, WebP or SVG picture. Drop it here."}
  back: {about: "A title for the back, a picture, or none."}
  table: {about: Rolled when it goes off.}
  types: {about: ""}
  paths: {control: paths}
  modifiers: {control: paths}
  ways: {control: paths}
  attacks: {choices: {one time: "", repeated: "", charged 3: ""}, about: "One time, repeated, or charged 3."}
  cost: {choices: {1: "", 2: "", 3: "", reaction: "", free: ""}}
  type: {about: ""}
  range: {about: ""}
  area: {about: ""}
  copies: {about: ""}
  numbering: {about: "Prints 12 / 30 at the foot of each card."}
  rules: {about: "For the card game. A box that is left empty keeps the usual rule."}
  skill_roll: {control: yaml}
  effects: {control: yaml}
  icons: {control: pairs}
  fonts: {about: "A font file, for characters that the bundled fonts lack."}
  defenses: {about: "What it takes to break it, such as AC 21 and HP 48."}
  details: {about: "Any other labelled values, such as Price and 500 gp."}
  allow: {about: "The warnings that you have said you mean, with commas between."}
  include: {about: "Other decks, with commas between, such as starter."}
  notation: {about: "The whole trap on one line, as a book gives it."}

# By code: the field that a problem of the whole entry stands beside, and what to say in its place.
problems:
  missing-key: {hint: ""}
  no-name: {field: name, is missing: yes}
  no-concealment: {field: conceal, says: "Concealment is missing", hint: "", is missing: yes}
  no-type: {field: types, says: "It needs a Type", hint: choose one, is missing: yes}
  too-few-paths: {field: paths, hint: tick at least one Path}
  too-many-paths: {field: paths}
  thin-trap: {field: paths, hint: tick another Path}
  paths-derived: {field: paths, hint: tick or untick a Path to choose your own}
  way-unused: {hint: "tick that Path, or clear its words"}
  unknown-guard: {hint: "check its spelling, or add that trap to the deck too"}
  unknown-icon: {hint: choose one from the list}
  missing-glyph: {hint: "replace it, or add a font that has it under Settings"}
  needs-import: {hint: drop it on this page to bring its traps in}
  no-traps: {hint: "give each trap a name, and a DC or its damage"}
  empty-deck: {says: There is nothing in this deck yet, hint: "add a trap, or bring some in"}

# Parts of messages that speak of a file, each a pattern with what to say in its place.
said another way:
  'add a line such as `([\w ]+): [^`]*`': 'fill in `\1`'
  'add a line `([\w ]+): \.\.\.`': 'fill in `\1`'
  'write `roll: d6`.*|write lines such as `1-3.*': give its dice, and a row for each roll
  '`(\d[-\d]*): [^`]*`': '\1'
  '; the first is on line \d+|(?<=\d) on line \d+': ''
  '(?<=no trap was found) in this file': ''
  'is not a key that belongs here': is not a field that belongs here
  'has nothing after its colon': has no value
  '(remove|delete) (the|this) line': remove it

# A form's example is the first of its kind in the decks to start from. A table there names traps
# that the GM's deck lacks, so this stands in for it.
examples:
  tables:
    name: Wandering Dangers
    text: Roll whenever the party makes a noise.
    table:
      roll: d6
      rows:
        - {range: 1-3, result: Nothing but dripping water.}
        - {range: 4-5, result: Rats pour out of a drain.}
        - {range: 6, result: The door behind them locks.}

# What the Add button offers, by system and section. A section that is not named here comes last.
kinds:
  card-game/traps: {label: Card-game trap, noun: trap, about: "A difficulty, Types and Paths", icon: spiky-pit, color: "#54432f"}
  stat-block/traps: {label: Stat block, noun: stat block, about: "A trap for D&D, Pathfinder or any other game", icon: scythe, color: "#7d1f2e"}
  2d10/traps: {label: 2d10 trap, noun: 2d10 trap, about: "Detect, disarm and an attack", icon: crossbow, color: "#35523c"}
  d12/traps: {label: d12 trap, noun: d12 trap, about: Spot and disarm on a d12, icon: weight-crush, color: "#3f3566"}
  cards: {label: Card, noun: card, about: "Treasure, a clue, a spell: anything", icon: skeleton-key, color: "#8a5a00"}
  tables: {label: Roll table, noun: roll table, about: Dice and a row for each result, icon: rolling-dices, color: "#1f5a96"}

games:
  card-game: The trap card game
  5e: D&D 5e
  stat-block: Another game
  2d10: The 2d10 system
  d12: The d12 system
  pf2e: Pathfinder 2e

# What brought traps may be read as. A game that is named under `games` needs no line.
readings:
  pf1: Pathfinder 1e
  starfinder: Starfinder
  "3.5": d20 3.5
  text: Write-ups under headings
  one-line: A line for each trap, as in 3.5
  list: A list, with a trap in each item
  table: A table, with a trap in each row
  statblock: Fantasy Statblocks, from Obsidian
  foundry: A Foundry VTT file
  5etools: A 5etools file
  donjon: A donjon dungeon
  rpg-cards: An rpg-cards file
  deck: A trapprint deck or spreadsheet

# The help under each print option.
options:
  paper: ""
  card: ""
  theme: ""
  trap_cards: Two-sided puts the story on the back.
  backs: The edge on which your printer turns the sheet.
  offset: Millimetres right and down, as in 0.5,-1.
  margin: Millimetres from the paper's edge.
  gap: Millimetres between cards.
  bleed: Millimetres of ink beyond the cut.
  marks: Guides for cutting.
  blanks: ""
  language: Of the words that trapprint prints.

# What Print offers. An export that is not named here comes last, under its own name.
offers:
  For the table:
    cards: {label: Cards, icon: card-draw, gives: "Sheets to cut out, and a page for each roll table"}
    handouts: {label: Handouts, icon: eyeball, gives: "A card of each trap for the players, with no secrets"}
    key: {label: Key, icon: treasure-map, gives: "All the traps by room, on a few pages"}
    sheets: {label: Trap sheets, icon: scroll-unfurled, gives: "A page for each trap, with its odds"}
    kits: {label: Kits, icon: toolbox, gives: "Each trap's own Path and Type cards, filled in"}
    reference: {label: Reference sheets, icon: contract, gives: The rules at a glance}
  For a whole set:
    rulebook: {label: Rulebook, icon: open-book, gives: How to play the card game}
    book: {label: Book, icon: spell-book, gives: "The deck with a cover, contents and an index"}
    box: {label: Box, icon: locked-chest, gives: "A tuck box that fits, to cut, fold and glue"}
    calibration: {label: Calibration page, icon: archery-target, gives: "One test leaf, to line backs up with fronts"}
  For a print shop:
    pages: {label: One card a page, icon: card-play, gives: "A PDF with bleed, for a local printer"}
    drivethrucards: {label: DriveThruCards, icon: two-coins, gives: A press PDF in that shop's size}
    gamecrafter: {label: The Game Crafter, icon: meeple, gives: "Images in that shop's size, as a zip"}
    makeplayingcards: {label: MakePlayingCards, icon: card-exchange, gives: "Images in that shop's size, as a zip"}
  For a screen:
    png: {label: Images, icon: mirror-mirror, gives: "A PNG of each front and back, as a zip"}
    showcase: {label: Showcase, icon: card-random, gives: One picture of a fanned hand}
    tts: {label: Tabletop Simulator, icon: chess-knight, gives: "A saved object and its sheets, in the folder “out”"}
    foundry: {label: Foundry VTT, icon: anvil-impact, gives: "A deck file and its images, as a zip"}

# What an offer may ask first. An export asks for those that it takes.
asks:
  booklet: As a booklet, to fold and staple
  sleeved: Make room for sleeves
  piles: A box for each pile
  proof: Draw the trim and safe lines, to check
  cmyk: In a press's four inks (CMYK)
  corners: Round corners
  base_url: Web address where you will put the images

calibration advice: >-
  Print it at 100% on both sides of plain paper, and follow the steps on it. Type the two numbers
  that it gives under More print options, in Move the backs.
