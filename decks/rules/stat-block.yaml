# What each game calls the parts of a stat block. Any other game gets plain labels.
# A deck's `game` is matched to `spellings` by its letters and digits alone.
games:
  - {name: d20 3.5, detect: Search, disarm: Disable Device, is_d20: yes, has_cr: yes,
     spellings: [35, 35e, d2035, dd35, dnd35, srd35]}
  - {name: Pathfinder 1e, detect: Perception, disarm: Disable Device, is_d20: yes, has_cr: yes,
     spellings: [pathfinder, pathfinder1, pathfinder1e, pf1, pf1e]}
  - {name: 5e, is_d20: yes, spellings: [5e, dd5e, dnd5e, srd52, ddsrd52]}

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
  ringing-bell: 'bells?'
