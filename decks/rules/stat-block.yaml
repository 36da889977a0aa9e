# How a stat block prints in a game that has no file in games/. A file there gives only what differs.
plain:
  name: ""  # as `import` and `convert` write it
  spellings: []  # a deck's `game` is matched to these and the name by its letters and digits alone
  keys: {}  # what its books call a trap's keys; a deck of any game may use them
  stock_actions: []  # actions that its books always name alike, which may be keys of the trap
  is_d20: no  # its checks are a d20 against a DC
  has_cr: no
  after_label: ""
  labels:
    level: Level
    rating: Rating
    type: Type
    detect: Detect
    disarm: Disarm
    trigger: Trigger
    requirements: Requirements
    initiative: Initiative
    duration: Duration
    text: ""
    effect: Effect  # of an action
    attack: Attack
    save: Save
    damage: Damage
    critical_success: Critical Success
    success: Success
    failure: Failure
    critical_failure: Critical Failure
    routine: Routine
    countermeasures: Countermeasures
    reset: Reset
    bypass: Bypass
    description: ""
    # Defenses.
    ac: AC
    fort: Fort
    ref: Ref
    will: Will
    hardness: Hardness
    hp: HP
    bt: BT
    immunities: Immunities
    weaknesses: Weaknesses
    resistances: Resistances
  level: Level $level
  levels: Levels $level
  complexity: {}  # what the subtitle calls a `simple` and a `complex` trap
  skills: {}  # for `detect` and `disarm`: those that name the number in the card's head
  rolls: {}  # for the same two: what is rolled against the number, if its label does not say
  large_defenses: [ac, fort, ref, will, hardness, hp]
  glyphs: {}  # an icon for each cost of an action
  # The parts of each side, in order. `numbers` is attack, save and damage, and `outcomes` the
  # degrees of success. A part that a game leaves out ends its play side.
  play: [traits, detect, disarm, trigger, initiative, duration, numbers, text, outcomes, actions,
         routine, stock_actions, defenses, countermeasures, reset, bypass]
  story: [description, details]

# For a trap that states no icon or colour.
mechanical: {icon: gears, color: "#34495a"}
magic: {icon: magic-swirl, color: "#55307f"}
colors_by_rating: {deadly: "#8a2420", nuisance: "#2f6140"}
# A pattern for whole words of its name or text. The first match wins, so the particular comes first.
icons:
  spiky-pit: '(?:spiked|poisoned) pit'
  floor-hatch: 'pits?|trapdoor|chute'
  fishing-net: 'nets?'
  dungeon-gate: 'portcullis'
  cage: '\w*cage'
  chalice-drops: 'font|chalice|goblet'
  fireball: 'fireball|meteor'
  fire: 'fire|flames?|burning|incendiary'
  lightning-trio: 'lightning|electric\w*|shock\w*'
  snowflake-2: 'cold|frost|ice|freezing'
  poison-gas: 'gas|vapou?r|mist|fog|cloud|fumes'
  acid: 'acid'
  drowning: 'flood\w*|water|drown\w*'
  dart: 'darts?'
  stiletto: 'needles?'
  arrow-flights: 'arrows?'
  spear-hook: 'spears?|javelins?'
  scythe: 'scyth\w*'
  battle-axe: '\w*axe|pendulum'
  circular-sawblade: 'blades?|saw|razor'
  boulder-dash: 'rolling|boulder'
  spiked-wall: 'spike[sd]?|compacting|crushing (?:room|wall)'
  falling-rocks: 'collaps\w*|blocks?|bricks|stones?|rocks?|ceiling'
  earth-crack: 'earthquake'
  poison-bottle: 'poison\w*|venom'
  magic-portal: 'summon\w*|teleport\w*'
  rune-stone: 'glyph|sigil|symbol|runes?'
  death-skull: 'death|destruction|drain|killer|banshee|disintegrate|harm|ghoul|wounds'
  tripwire: 'trip\w*'
  ringing-bell: 'bells?|toll(?:s|ing)'
  sonic-boom: 'sonic|thunder'
  candle-light: 'candles?'
  ghost: 'haunt\w*|ghost\w*|spirits?'
  stone-bust: 'statues?|idol'
  stairs: 'stair\w*'
  mirror-mirror: 'mirrors?'
  gate: 'gates?'
  closed-doors: 'doors?|airlock'
