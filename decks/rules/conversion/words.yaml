# The words that conversion looks for, and those that it writes. A pattern is a regular expression.

# Saves and skills. The first pattern that fits wins, so the particular comes first.
# `column` is the usual DC that it is measured against, and `path` the Path that it stands for.
checks:
  reflex:
    pattern: '(?:basic )?Ref(?:lex)?(?: sav(?:e|ing throw))?|Dex(?:terity)? sav(?:e|ing throw)'
    column: save
    path: agility
    names: {5e: Dexterity save, pf2e: Reflex save, card-game: Reflex save}
  fortitude:
    pattern: '(?:basic )?Fort(?:itude)?(?: sav(?:e|ing throw))?|Con(?:stitution)? sav(?:e|ing throw)'
    column: save
    names: {5e: Constitution save, pf2e: Fortitude save, card-game: Fortitude save}
  strength:
    pattern: 'Str(?:ength)? sav(?:e|ing throw)'
    column: save
    names: {5e: Strength save, pf2e: Fortitude save, card-game: Fortitude save}
  will:
    pattern: '(?:basic )?(?-i:Will)(?: sav(?:e|ing throw))?|(?:Wis(?:dom)?|Int(?:elligence)?|Cha(?:risma)?) sav(?:e|ing throw)'
    column: save
    path: secrets
    names: {5e: Wisdom save, pf2e: Will save, card-game: Will save}
  perception:
    pattern: 'Wisdom \(Perception\)|Perception|Spot|Listen|Stealth'
    column: detect
    names: {5e: Wisdom (Perception), pf2e: Perception, card-game: Spot}
  search:
    pattern: 'Search'
    column: detect
    names: {5e: Intelligence (Investigation), pf2e: Perception, card-game: Search}
  investigation:
    pattern: 'Intelligence \(Investigation\)|Investigation'
    column: detect
    path: reason
    names: {5e: Intelligence (Investigation), pf2e: Perception, card-game: Search}
  thievery:
    pattern: 'Dexterity \((?:Sleight of Hand|thieves.? tools)\)|Dexterity (?:check )?(?:with|using) thieves.? tools|Sleight of Hand|thieves.? tools|Thievery|Disable(?: Device)?|Open Lock|Engineering'
    column: disarm
    path: manipulative
    names: {5e: Dexterity (thieves’ tools), pf2e: Thievery, card-game: Disable}
  athletics:
    pattern: 'Strength \(Athletics\)|Athletics|Strength|Climb|Swim|Escape|Power'
    column: disarm
    path: force
    names: {5e: Strength (Athletics), pf2e: Athletics, card-game: Power}
  acrobatics:
    pattern: 'Dexterity \(Acrobatics\)|Acrobatics|Dexterity(?! \()|Balance|Tumble'
    column: disarm
    path: agility
    names: {5e: Dexterity (Acrobatics), pf2e: Acrobatics, card-game: Reflex}
  arcana:
    pattern: 'Intelligence \(Arcana\)|Arcana|Spellcraft'
    column: disarm
    path: reason
    names: {5e: Intelligence (Arcana), pf2e: Arcana, card-game: Complexity}
  religion:
    pattern: 'Intelligence \(Religion\)|Religion'
    column: disarm
    path: secrets
    names: {5e: Intelligence (Religion), pf2e: Religion, card-game: Will}
  occultism:
    pattern: 'Occultism|Mysticism'
    column: disarm
    path: secrets
    names: {5e: Intelligence (Arcana), pf2e: Occultism, card-game: Will}
  insight:
    pattern: 'Wisdom \(Insight\)|Insight|Sense Motive'
    column: disarm
    path: secrets
    names: {5e: Wisdom (Insight), pf2e: Occultism, card-game: Will}
  diplomacy:
    pattern: 'Charisma \(Persuasion\)|Persuasion|Diplomacy'
    column: disarm
    path: secrets
    names: {5e: Charisma (Persuasion), pf2e: Diplomacy, card-game: Will}
  survival:
    pattern: 'Wisdom \(Survival\)|Survival'
    column: disarm
    path: reason
    names: {5e: Wisdom (Survival), pf2e: Survival, card-game: Complexity}
  nature:
    pattern: 'Intelligence \(Nature\)|Nature'
    column: disarm
    path: reason
    names: {5e: Intelligence (Nature), pf2e: Nature, card-game: Complexity}
  crafting:
    pattern: 'Crafting|Computers|Knowledge \(engineering\)|Complexity|Intelligence(?! \()'
    column: disarm
    path: reason
    names: {5e: Intelligence (Investigation), pf2e: Crafting, card-game: Complexity}

# The check for each Path, and the words for a Path that has no way.
paths:
  force: {check: athletics, way: Break it or hold it back}
  reason: {check: crafting, magic_check: arcana, way: Work out how it runs}
  manipulative: {check: thievery, way: Disarm it}
  agility: {check: acrobatics, way: Slip past it}
  secrets: {check: insight, way: Master its secret}
# The Paths that suit each Type, best first; the difficulty says how many it gets.
path_order:
  melee: [manipulative, force, agility, reason, secrets]
  ranged: [manipulative, agility, reason, force, secrets]
  pit: [manipulative, agility, force, secrets, reason]
  magical: [manipulative, secrets, reason, agility, force]

# Kinds of damage. `hints` are words that suggest a kind, where a trap names none.
damage:
  falling:
    pattern: 'falling|fall'
    names: {5e: bludgeoning, pf2e: bludgeoning}
  bludgeoning:
    pattern: 'bludgeoning|crushing|crush|smashing|smothering|choking|drowning|petrifying'
    hints: 'stones?|blocks?|bricks|boulder|mallet|hammer|column|walls'
  piercing:
    pattern: 'piercing|stabbing|biting'
    hints: 'arrows?|bolts|darts?|spears?|javelins?|needles?|spikes?|jaws|bite|portcullis'
  slashing: {pattern: slashing, hints: 'blades?|\w*axe|scyth\w+|saw|sword|guillotine'}
  acid: {pattern: acid, hints: acid}
  cold: {pattern: cold, hints: 'ice|frost'}
  electricity: {pattern: 'electricity|lightning', hints: 'lightning|shock', names: {5e: lightning}}
  fire: {pattern: 'fire|scalding', hints: 'fire\w*|flames?|incendiary'}
  force: {pattern: force}
  poison: {pattern: '(?<!\d, )poison(?! \()', hints: gas}
  sonic: {pattern: 'sonic|thunder', names: {5e: thunder}}
  mental: {pattern: 'mental|psychic', names: {5e: psychic}}
  void: {pattern: 'negative energy|necrotic|withering|void', names: {5e: necrotic}}
  vitality: {pattern: 'positive energy|radiant|vitality', names: {5e: radiant}}
  nonlethal: {pattern: nonlethal}
not_hit_points: 'str|dex|con|int|wis|cha|(?:temporary )?negative levels'

plain_traits: [simple, complex, trap, mechanical, magic, magical, magic device, spell]
names_damage: [5e, pf2e]  # the card game takes any word for a kind
rolls: {5e: '{average} ({roll})', pf2e: '{roll}', card-game: '{roll}'}

# What a trap's words give away.
signs:
  pit: '\bpit\b|\bft\.?[- ]deep\b'
  magic: 'magic|spell|haunt|hybrid|curse|\brunes?\b|teleport'
  casting: '\bcasts\b|\bmagical (?!gear)|\brunes?\b|\bglyph|\bcurse'
  at_a_distance: '\b(?:gas|vapou?r|mist|fumes|jets?|arc|spray|cone|breath|bolts?)\b'
  missile: '\b(?:arrows?|bolts?|darts?|javelins?)\b'
  several_targets: 'multiple targets[^;]*|\d+-(?:ft\.?|foot)[- ]radius'
  everyone: '\b(?:each (?:creature|person)|all creatures|everyone)\b[^.;]*'
  resets: 'automatic|\bresets?\b|\bafter\b|\d+ (?:round|minute|hour)|\bdawn\b'
  half: '\bhalf(?= as much| damage| that| on a|\W*$)|\bbasic\b'
  negates: '\b(?:avoids|negates)\b'
  depth: '\b(?:\d{1,4}|[a-z]{2,5}ty|ten|hundred)[- ](?:ft\b\.?|foot\b|feet\b)(?:[- ]deep)?'
  higher_levels: '\**At Higher Levels\b'

# How each game writes its rules.
#   swaps:   put its notation into words that the other games share, in its own numbers
#   clauses: turn each clause of a terse effect into a sentence; each that fits is used, in turn
#   losses:  are taken out, and this is said once
#   terms:   have no sure counterpart in another game, and so are pointed out
dialects:
  d20:
    swaps:
      - ['^location(?= \(|$)', A creature steps on it]
      - ['^touch(?= \(|$)', A creature touches it]
      - ['^proximity(?= \(|$)', A creature comes near]
      - ['^(?:visual|sight)(?= \(|$)', It sees a creature]
      - ['^sound(?= \(|$)', It hears a creature]
      # Saves that share one DC each get their own, so that all are converted.
      - ['(DC \d+) (\w+), (\w+),? or (Reflex|Fortitude|Will) save', '\1 \2 save, \1 \3 save or \1 \4 save']
      - ['(DC \d+) (Reflex|Fortitude|Will) or (Reflex|Fortitude|Will) save', '\1 \2 save or \1 \3 save']
    losses:
      '(?<=\d)(?:/(?:\d\d[–-]20|[x×]\d))+': Critical ranges and multipliers, such as ×3, are left out.
      ', \d+\w\w-level (?:wizard|cleric|druid|sorcerer|bard)': Caster levels are left out.
    clauses:
      - ['Atk (\S+) (melee|ranged) \(([\dd+-]+)( plus [^,]*)?, ([a-z ]+)\)', 'It makes a \2 attack (\5), \1 to hit, for \3 damage\4']
      - ['Atk (\S+) (melee|ranged) \(([\dd+-]+)( plus [^,]*)?\)', 'It makes a \2 attack, \1 to hit, for \3 damage\4']
      - ['multiple targets \((all .*)\)', 'It strikes \1']
      - ['multiple targets \((first .*)\)', 'It strikes the \1']
      - ['multiple targets \(((?:up to|\d).*)\)', 'It sends \1']
      - ['(DC \d+ \w+)(?: save)? avoids', 'A \1 save avoids it']
      - ['(\d+)[- ]ft\.[- ]deep(?: pit)? \(([\dd+-]+),? fall(?:ing damage)?\)', 'The pit is \1 feet deep, for \2 falling damage']
      - ['pit spikes \((Atk [^,]*), (.*)\)', 'Its spikes attack at \1: \2']
      - ['multiple targets \((.*)\)', 'It \1']
      - ['spell effect \(\*?([^,*]*)\*?\)', 'It casts *\1*']
      - ['spell effect \(\*?([^,*]*)\*?, (.*)\)', 'It casts *\1*: \2']
      - ['never miss', 'It never misses']
      - ['onset delay \((.*)\)', 'It takes effect after \1']
      - ['(.*)Atk (\S+) (?:melee|ranged)(?: touch)?(.*)', '\1\2 to hit\3']
    terms: '(?-i:CR \d+)|spell effect|poison(?= ?[(\[])|plus [a-z ]+ extract|negative levels|touch attack|Fortitude(?=,)'
  starfinder:
    swaps:
      - ['(?<=\d) B\b', ' bludgeoning']
      - ['(?<=\d) P\b', ' piercing']
      - ['(?<=\d) S\b', ' slashing']
      - ['(?<=\d) A\b', ' acid']
      - ['(?<=\d) C\b', ' cold']
      - ['(?<=\d) E\b', ' electricity']
      - ['(?<=\d) F\b', ' fire']
      - ['(?<=\d) So\b', ' sonic']
    clauses:
      - ['multiple targets \((.*)\)', 'It strikes \1']
    terms: 'EAC|KAC|Stamina|Resolve'
  5e:
    swaps:
      - ['As a (?:Search|Study) action, a\b', 'A']
      - ['take a (?:Search|Study) action to ', '']
    terms: '(?:dis)?advantage|\w+ condition|restrained|poisoned(?= for| until)|incapacitated|exhaustion|(?:Search|Study|Utilize|bonus) action|(?:short|long) rest|Damage Threshold|passive \w+'
  pf2e:
    losses:
      '(?i) ?\((?:untrained|trained|expert|master|legendary)\)': Proficiency ranks are left out.
    terms: 'Critical (?:Success|Failure)|counteract\w*|flat-footed|off-guard|persistent|(?:clumsy|drained|enfeebled|frightened|sickened|slowed|stunned|stupefied) \d|dazzled|(?-i:Strikes?)|Stage \d|\d actions|\w+ rank'
  card-game:
    terms: '(?-i:Paths?|Vacants?|Trigger rating|Concealment)'
  2d10:
    terms: 'TN|Boon Points?|save number|adding 1 to the attack'
  d12:
    swaps:
      - ['(?<![-−+\d])(\d+) ?DD\b', '\1 damage']
      - ['\bTest (?:base )?(\**\w+\**)', 'Make a \1 test']
      - ['\**Speed\** check', 'DC 7 Acrobatics check']
      - ['\**Speed\** test', 'DC 7 Reflex save']
      - ['\**Toughness\** (?:test|check)', 'DC 7 Fortitude save']
      - ['\**Bravery\** (?:test|check)(?: \([\d–-]+\))?', 'DC 7 Will save']
      - ['\b0 Wounds', '0 hit points']
    terms: '(?-i:WS|BS|Toughness|Bravery|Speed|Strength(?! \(| save)|Intelligence(?! \()|Wounds)|\d+ wounds?|fate points?|squares?|spaces|(?:exploration|combat|either) phase|off the roll|death zone|template|expedition'

# For a trap whose own text has no rules.
sentences:
  single: one creature
  some: its victim and all within 10 feet
  many: its victim and all within 30 feet
  attack: It attacks $targets$reach.
  save: It strikes $targets$reach.
  pit: The fall takes $targets.
  spells: It casts $spells.
  one time: None.
  repeated: Automatic.
  charged: Automatic, for $charges uses in all.
  bypass: There is a safe way past
  guard: $trap guards this way.
  cannot be disarmed: It can’t be disarmed, only avoided.
  # The name of its reaction, by its Type.
  melee name: Strike
  ranged name: Release
  pit name: Drop
  magical name: Spell
reach:
  medium: ", from up to 30 feet away"
  long: ", from up to 60 feet away"
  extended: ", from up to 120 feet away"
  line of sight: ", from as far as it can see"
