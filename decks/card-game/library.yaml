# The trap library, easiest first. Each Path’s DC is the difficulty plus its Method’s modifier.
traps:
  Honest Step:
    icon: stairs
    difficulty: 10
    conceal: 14
    bypass: 18
    type: melee
    range: short
    area: single
    attacks: repeated
    to hit: +4
    damage: 1d6 smashing
    trigger: 8
    modifiers: {complexity: -2, reflex: +2}
    paths: {force: 10, reason: 8, agility: 12}
    ways:
      force: Stamp both hinges flat
      reason: Tread on the ninth, of course
      agility: Take the stairs four at a time
    read aloud: A notice at the foot of the stair says MIND THE NINTH STEP.
    clues: The eighth and tenth steps are chipped at the edge.
    text: >-
      The ninth is sound. The eighth and tenth are hinged, and flip up into the shins of whoever
      strides over it.


      **Bypass** Slide down the banister.

  Goblin Laundry:
    icon: goblin-head
    difficulty: 10
    conceal: 12
    bypass: 16
    type: ranged
    range: short
    area: some
    attacks: one time
    to hit: +3
    damage: 1d6 acid
    trigger: 9
    modifiers: {disable: -2, reflex: +2}
    paths: {reason: 10, manipulative: 8, agility: 12}
    ways:
      reason: Ask what bleached the floor
      manipulative: Tie off the washing line
      agility: Limbo under the shirts
    read aloud: Grey shirts hang across the tunnel, too low to walk under.
    clues: The shirts are dry, but the floor is bleached white.
    text: >-
      The washing line holds a tub of lye upright in the roof. Push a shirt aside and it tips,
      ruining rope and bowstrings.


      **Bypass** Crawl along the drain.

  Tattling Coin:
    icon: two-coins
    difficulty: 10
    conceal: 18
    type: magical
    range: short
    area: single
    attacks: repeated
    to hit: NA
    damage: 1d4 sonic
    trigger: 6
    spells: [alarm]
    modifiers: {power: +3, will: -2}
    paths: {force: 13, reason: 10, secrets: 8}
    ways:
      force: Hammer the king’s mouth shut
      reason: Spend it before you sneak
      secrets: Swear him to silence, by name
    read aloud: One gold coin has rolled under the bench and been forgotten.
    clues: The king on it has his mouth open.
    text: >-
      Pocketed, it waits until its bearer next tries to hide, then shouts their name and all that
      they have stolen.

  Beekeeper’s Lock:
    icon: wasp-sting
    difficulty: 12
    conceal: 16
    bypass: 20
    type: ranged
    range: short
    area: some
    attacks: repeated
    to hit: +5
    damage: 1d6 poison
    trigger: 10
    modifiers: {complexity: -2, disable: +2}
    paths: {reason: 10, manipulative: 14, agility: 12}
    ways:
      reason: Puff pipe smoke in first
      manipulative: Pick gently round the comb
      agility: Drop flat as the swarm leaves
    read aloud: The cellar door has a big iron lock and smells of summer.
    clues: The door is warm, and there is wax in the keyhole.
    text: >-
      The door is a hollow hive. A pick breaks the comb, and the swarm pours out at eye level. Smoke
      calms it for a minute.


      **Bypass** The hinge pins lift out.

  Helpful Handrail:
    icon: rope-bridge
    difficulty: 15
    conceal: 18
    bypass: 22
    type: pit
    range: short
    area: some
    attacks: repeated
    to hit: NA
    damage: 3d6 falling
    trigger: 10
    modifiers: {power: +2, complexity: -2, reflex: +1}
    paths: {force: 17, reason: 13, manipulative: 15, agility: 16}
    ways:
      force: Spike the deck to its posts
      reason: Walk where the wood is worn
      manipulative: Unhitch the cord from the rail
      agility: Run with the roll, like a logger
    read aloud: A plank bridge crosses the gorge. It has one stout handrail.
    clues: The planks are worn only on the side with no rail.
    text: >-
      The rail is the release cord. Lean on it and the deck rolls over like a spit, then rights
      itself, empty.


      **Bypass** A goat track fords the gorge.

  Guest’s Chair:
    icon: stone-throne
    difficulty: 15
    conceal: 20
    type: melee
    range: short
    area: single
    attacks: repeated
    to hit: +7
    damage: 2d6 crushing
    trigger: 11
    modifiers: {power: +3, complexity: -1, disable: -2, will: +1}
    paths: {force: 18, reason: 14, manipulative: 13, secrets: 16}
    ways:
      force: Wrench its arms off
      reason: Stay seated and shuffle out
      manipulative: Let the spring down slowly
      secrets: Ask to be excused
    read aloud: Supper is laid for one, with the best chair drawn up to the fire.
    clues: The host’s plain stool is the only worn seat.
    text: >-
      Sitting winds the spring and does no harm. Standing up lets it go: the arms fold in and hold
      the guest for the host.

  Miller’s Snow:
    icon: explosion-rays
    difficulty: 15
    conceal: 14
    type: ranged
    range: medium
    area: many
    attacks: one time
    to hit: +6
    damage: 3d6 fire
    trigger: 12
    modifiers: {complexity: -3, reflex: +2, will: +3}
    paths: {reason: 12, manipulative: 15, agility: 17, secrets: 18}
    ways:
      reason: Put the torch out first
      manipulative: Stuff the bellows’ nozzles
      agility: Cross in nine long strides
      secrets: Wet the floor, as millers do
    read aloud: Sacks line a dark loft. The boards give softly underfoot.
    clues: Every lamp bracket has been wrenched off the wall.
    text: >-
      The floor is a bellows. Ten paces fill the air with flour, and the party’s own torch does the
      rest.

  Borrowed Shadow:
    icon: candle-light
    difficulty: 17
    conceal: 20
    bypass: 24
    type: magical
    range: short
    area: single
    attacks: charged 3
    to hit: NA
    damage: 2d6 cold
    trigger: 11
    spells: [hold person]
    modifiers: {disable: +2, reflex: +1, will: -3}
    paths: {reason: 17, manipulative: 19, agility: 18, secrets: 14}
    ways:
      reason: Outshine it with a lantern
      manipulative: Peel it off with a butter knife
      agility: Outstep your own shadow
      secrets: Call your shadow to heel
    read aloud: One tall candle lights a whitewashed passage.
    clues: Three shadows stand on the wall, with nobody to cast them.
    text: >-
      A shadow that touches the wall sticks. Its owner must stay until the candle is out, or tear
      free and go without one.


      **Bypass** A hood for the candle lies near.

  Second Thief:
    icon: manacles
    difficulty: 20
    conceal: 24
    bypass: 27
    type: melee
    range: short
    area: single
    attacks: one time
    to hit: +10
    damage: 3d6 stabbing
    trigger: 10
    modifiers: {power: +3, complexity: -3, disable: +1, reflex: +2}
    paths: {force: 23, reason: 17, manipulative: 21, agility: 22, secrets: 20}
    ways:
      force: Pin his arms to his sides
      reason: See that nobody died here
      manipulative: Unhook the spring in his back
      agility: Duck under the embrace
      secrets: Say the thieves’ farewell
    read aloud: A dead burglar kneels at the strongbox, his pick still in the lock.
    clues: His boots have never been walked in.
    text: >-
      He is a dummy built round a steel spring. Move him aside and he embraces the mover, ribs
      first. The box is unlocked.


      **Bypass** The box has a false back.

  Dry Well:
    icon: well
    difficulty: 20
    conceal: 22
    bypass: 26
    type: pit
    range: medium
    area: some
    attacks: repeated
    to hit: NA
    damage: 4d6 falling
    trigger: 12
    modifiers: {power: +2, complexity: -1, reflex: -2, will: +4}
    paths: {force: 22, reason: 19, manipulative: 20, agility: 18, secrets: 24}
    ways:
      force: Bend the rungs till they stick
      reason: Count, and skip the twelfth
      manipulative: Shim the twelfth rung’s catch
      agility: Chimney down, back and boots
      secrets: Pay the well its penny
    read aloud: Iron rungs lead down a well. Something glitters at the bottom.
    clues: Below the tenth rung, none has any rust.
    text: >-
      Weight on the twelfth rung draws all the rungs into the wall. They slide out a minute later,
      ready for the rescuer.


      **Bypass** A rope is coiled in the wellhead.

  Overdue Book:
    icon: secret-book
    difficulty: 20
    conceal: 23
    bypass: 25
    type: magical
    range: extended
    area: single
    attacks: repeated
    to hit: NA
    damage: 1d6 force
    trigger: 8
    spells: [locate object]
    modifiers: {power: +5, complexity: -2, disable: +2, reflex: +3, will: -3}
    paths: {force: 25, reason: 18, manipulative: 22, agility: 23, secrets: 17}
    ways:
      force: Chain it up with the others
      reason: Read it here and take notes
      manipulative: Forge a later due date
      agility: Drop it and swap packs, fast
      secrets: Know the words of renewal
    read aloud: Every book here is chained but one, and that is the one you need.
    clues: Its flyleaf lists six borrowers and six dates of death.
    text: >-
      Outside the library it doubles in weight each dawn, and it returns to the borrower’s pack when
      dropped.


      **Bypass** Sign it out in the register.

  Courteous Armour:
    icon: battle-axe
    difficulty: 20
    conceal: 18
    bypass: 22
    type: melee
    range: short
    area: some
    attacks: repeated
    to hit: +10
    damage: 3d6 slashing
    trigger: 11
    modifiers: {power: +4, complexity: -4, disable: +1, will: -2}
    paths: {force: 24, reason: 16, manipulative: 21, agility: 20, secrets: 18}
    ways:
      force: Tangle the halberds together
      reason: Mind your manners, and bow back
      manipulative: Unbuckle their elbows
      agility: Dart through in mid-bow
      secrets: Give the family’s salute
    read aloud: Two suits of armour flank the door. They bow as you come near.
    clues: The doorposts are notched at the height of a neck.
    text: >-
      Three seconds after the bow, both halberds sweep the doorway. Anyone who bows back is under
      the blades.


      **Bypass** Shut both visors.

  Ferryman’s Scales:
    icon: scales
    difficulty: 22
    conceal: 20
    bypass: 28
    type: pit
    range: short
    area: many
    attacks: repeated
    to hit: NA
    damage: 4d6 falling
    trigger: 9
    modifiers: {power: +4, complexity: -4, reflex: +2, will: -1}
    paths: {force: 26, reason: 18, manipulative: 22, agility: 24, secrets: 21}
    ways:
      force: Hold the floor shut by hand
      reason: Leave your boots, take gold
      manipulative: Wind the dial on ten pounds
      agility: Ride home hanging from a bar
      secrets: Put the toll in the hidden slot
    read aloud: A hanging cage carries you smoothly over the chasm to the vault.
    clues: A dial on the cage clicks round as each of you boards.
    text: >-
      It weighs the party going in and coming out. If they are ten pounds heavier, the floor opens
      halfway across.


      **Bypass** Ballast lies under the seat.

  Organ Loft:
    icon: pipe-organ
    difficulty: 25
    conceal: 24
    bypass: 29
    type: ranged
    range: long
    area: many
    attacks: charged 4
    to hit: +13
    damage: 4d6 stabbing
    trigger: 12
    modifiers: {power: +2, complexity: -4, reflex: +1, will: -1}
    paths: {force: 27, reason: 21, manipulative: 25, agility: 26, secrets: 24}
    ways:
      force: Burst the bellows
      reason: Skip the note in fresh ink
      manipulative: Unhook that key’s wire
      agility: Dive behind a pew on the beat
      secrets: Play it as children sing it
    read aloud: A hymn lies open on the organ. Play it, says the door, and enter.
    clues: One note in the score is in fresher ink.
    text: >-
      That note blows a rank of pipes packed with darts across the nave. The hymn as any child sings
      it opens the door.


      **Bypass** The stop marked Tacet.

  Winter’s Key:
    icon: skeleton-key
    difficulty: 25
    conceal: 26
    type: magical
    range: short
    area: single
    attacks: one time
    to hit: +12
    damage: 5d6 cold
    trigger: 10
    spells: [wall of ice]
    modifiers: {power: +3, complexity: -1, disable: -2, reflex: +2, will: -3}
    paths: {force: 28, reason: 24, manipulative: 23, agility: 27, secrets: 22}
    ways:
      force: Shatter the frozen lock
      reason: Fetch the fire tongs
      manipulative: Cast a copy in cold lead
      agility: Turn it before it can drip
      secrets: Greet the frost by its old name
    read aloud: A glass key hangs on a nail beside the door that it fits.
    clues: A small puddle has frozen on the floor beneath it.
    text: >-
      The key is ice. A bare hand melts it, and frost seals lock and hand together. Carried in
      tongs, it works.

  Handy Alcove:
    icon: boulder-dash
    difficulty: 25
    conceal: 28
    bypass: 30
    type: melee
    range: short
    area: some
    attacks: repeated
    to hit: +13
    damage: 5d6 crushing
    trigger: 9
    modifiers: {power: +3, complexity: -4, reflex: -2, will: +1}
    paths: {force: 28, reason: 21, manipulative: 25, agility: 23, secrets: 26}
    ways:
      force: Brace the ram with a shield
      reason: Stand still; it is only cork
      manipulative: Pin the alcove’s floor plate
      agility: Vault the boulder
      secrets: Give the stagehands’ whistle
    read aloud: A boulder comes down the ramp at you. There is one alcove, just ahead.
    clues: The boulder bounces, and leaves no mark.
    text: >-
      The boulder is painted cork. The back wall of the alcove is a ram, and it closes on everyone
      who shelters there.


      **Bypass** Steps behind the ramp.

  Salt Cellar:
    icon: quicksand
    difficulty: 25
    conceal: 25
    bypass: 29
    types:
      Crust:
        type: pit
        range: short
        area: some
        attacks: one time
        to hit: NA
        damage: 3d6 falling
        trigger: 11
        modifiers: {power: +2, complexity: -2, reflex: -1}
        paths: {force: 27, reason: 23, agility: 24}
        ways:
          force: Bung the taps
          reason: Cross at once
          agility: Skate over
      Hopper:
        type: ranged
        range: short
        area: many
        attacks: repeated
        to hit: +12
        damage: 2d6 smothering
        trigger: 13
        modifiers: {power: +1, disable: -2, reflex: +3}
        paths: {force: 26, manipulative: 23, agility: 28, secrets: 25}
        ways:
          force: Dig out
          manipulative: Pin its flap
          agility: Hug the wall
          secrets: Toss a lucky pinch
    read aloud: The floor is white and smooth. Water barrels line a shelf, taps outwards.
    clues: Hams hang from the roof, and some of them wear boots.
    text: >-
      It is a crust of salt over a shaft. A step opens the taps, and in three rounds it melts. The
      fall trips a hopper that buries the victim in dry salt.


      **Bypass** The shelf bears one at a time.

  Patient Portrait:
    icon: duality-mask
    difficulty: 30
    conceal: 28
    bypass: 33
    type: magical
    range: line of sight
    area: single
    attacks: repeated
    to hit: NA
    damage: 4d6 psychic
    trigger: 10
    spells: [imprisonment]
    modifiers: {power: +4, complexity: -2, disable: +2, will: -4}
    paths: {force: 34, reason: 28, manipulative: 32, agility: 30, secrets: 26}
    ways:
      force: Put a boot through the canvas
      reason: Take turns, four looks each
      manipulative: Paint in somebody else’s nose
      agility: Never hold a pose
      secrets: Name the last sitter
    read aloud: An unfinished portrait stands on an easel. It has no face yet.
    clues: It has just acquired your collar.
    text: >-
      Each look adds a feature of the looker. At the fifth they change places with the last sitter,
      who walks out smiling.


      **Bypass** A dust sheet under the easel.

  Skylight:
    icon: sun
    difficulty: 30
    conceal: 30
    bypass: 34
    type: pit
    range: medium
    area: some
    attacks: repeated
    to hit: NA
    damage: 7d6 falling
    trigger: 11
    spells: [reverse gravity]
    modifiers: {power: +3, complexity: -3, disable: +1, reflex: -1, will: -2}
    paths: {force: 33, reason: 27, manipulative: 31, agility: 29, secrets: 28}
    ways:
      force: Ram a table up the shaft
      reason: Wait for a cloud
      manipulative: Angle a mirror at the sun
      agility: Flip, and land on the grating
      secrets: Unsay the rune on the arch
    read aloud: Daylight falls through a tall shaft on to a spotless floor.
    clues: Dead leaves lie on the underside of the arch.
    text: >-
      Under the shaft, down is up. The victim falls seventy feet to a grating, and back again when a
      cloud hides the sun.


      **Bypass** A chain closes the shutters.

  Lodestone Gallery:
    icon: magnet
    difficulty: 30
    conceal: 27
    bypass: 33
    types:
      Wall:
        type: magical
        range: medium
        area: many
        attacks: repeated
        to hit: NA
        damage: 3d6 smashing
        trigger: 9
        spells: [telekinesis]
        modifiers: {power: +4, complexity: -3, reflex: +1, will: -1}
        paths: {force: 34, reason: 27, agility: 31, secrets: 29}
        ways:
          force: Tear free
          reason: Shed iron
          agility: Sprint
          secrets: Rub on garlic
      Arms:
        type: ranged
        range: medium
        area: many
        attacks: one time
        to hit: +16
        damage: 6d6 slashing
        trigger: 12
        modifiers: {power: +1, disable: -2}
        paths: {force: 31, manipulative: 28, agility: 30}
        ways:
          force: Raise a bench
          manipulative: Knot the ribbons
          agility: Lie flat
    read aloud: One wall is bare black stone. On the other, swords hang from ribbons.
    clues: Your lantern leans to the bare wall.
    text: >-
      Halfway along, the wall wakes and drags anyone in iron against it. A round later the swords
      follow, point first.


      **Bypass** A sword laid across the gap in a copper rail quiets the wall.

  Tide Clock:
    icon: clockwork
    difficulty: 30
    conceal: 26
    bypass: 35
    bypass guard: Beekeeper’s Lock
    types:
      Trapdoor:
        type: pit
        range: short
        area: many
        attacks: one time
        to hit: NA
        damage: 3d6 falling
        trigger: 10
        modifiers: {power: +2, complexity: -2, reflex: +1}
        paths: {force: 32, reason: 28, manipulative: 30, agility: 31}
        ways:
          force: Hold the hand
          reason: Cross at ship
          manipulative: Set it back
          agility: Leap off
      Paddles:
        type: melee
        range: short
        area: some
        attacks: repeated
        to hit: +15
        damage: 5d6 smashing
        trigger: 12
        modifiers: {power: +3, complexity: -3, disable: -1, will: +2}
        paths: {force: 33, reason: 27, manipulative: 29, agility: 30, secrets: 32}
        ways:
          force: Jam an oar in
          reason: Await slack tide
          manipulative: Slip a cog
          agility: Dive
          secrets: Sing the shanty
    read aloud: >-
      The sea cave’s great clock has one hand, and two hours: ship and anchor.
    clues: Limpets line cracks in the dry floor.
    text: >-
      At anchor, the floor drops into the millrace that winds the clock, and the ebb takes swimmers
      through its paddles.


      **Bypass** The keeper’s cellar leads round.

  Debtor’s Door:
    icon: quill-ink
    difficulty: 35
    conceal: 33
    bypass: 38
    type: magical
    range: short
    area: single
    attacks: repeated
    to hit: NA
    damage: 8d6 withering
    trigger: 9
    spells: [geas]
    modifiers: {power: +4, complexity: -3, disable: +1, reflex: +2, will: -4}
    paths: {force: 39, reason: 32, manipulative: 36, agility: 37, secrets: 31}
    ways:
      force: Break in, and owe nothing
      reason: Sign with an X
      manipulative: Scrape out the small print
      agility: Slip in behind another signer
      secrets: Cite the clause that voids it
    read aloud: A visitors’ book lies by the vault door, with a pen on a chain.
    clues: The signatures grow shakier towards their last letters.
    text: >-
      The door opens for anyone who signs, and takes a year of life for each letter. It is content
      with an X.


      **Bypass** The clerk’s wooden stamp.

  Mason’s Apology:
    icon: brick-wall
    difficulty: 35
    conceal: 36
    bypass: 39
    type: melee
    range: medium
    area: many
    attacks: one time
    to hit: +19
    damage: 10d6 crushing
    trigger: 13
    modifiers: {power: +3, complexity: -4, disable: -1, reflex: +1}
    paths: {force: 38, reason: 31, manipulative: 34, agility: 36, secrets: 35}
    ways:
      force: Shoulder the roof a moment
      reason: Prop the vault, then open up
      manipulative: Rehang the door to open in
      agility: Outrun the falling keystone
      secrets: Read the mason’s mark
    read aloud: A slim pillar blocks the tomb door. On it is scratched SORRY.
    clues: No stone in the vault above has any mortar.
    text: |-
      The pillar holds up the roof, and the door opens outwards against it.

      **Bypass** The mason left one loose block.

  Hundred Archers:
    icon: arrow-flights
    difficulty: 35
    conceal: 30
    bypass: 38
    type: ranged
    range: long
    area: many
    attacks: charged 5
    to hit: +20
    damage: 8d6 stabbing
    trigger: 11
    modifiers: {power: +3, complexity: -3, reflex: +2, will: -2}
    paths: {force: 38, reason: 32, manipulative: 35, agility: 37, secrets: 33}
    ways:
      force: Topple them like dominoes
      reason: Throw a stone at the drum
      manipulative: Stop their ears with wax
      agility: Cross in your socks
      secrets: Give the order to stand down
    read aloud: Clay archers line the hall, all aiming at a drum in the middle.
    clues: Their heads turn a little when you speak.
    text: >-
      They shoot at the loudest thing in the hall. The drum draws a volley, if someone can strike it
      from a distance.


      **Bypass** A felted walk behind them.

  Yesterday’s Room:
    icon: backward-time
    difficulty: 40
    conceal: 38
    bypass: 43
    type: magical
    range: medium
    area: many
    attacks: repeated
    to hit: NA
    damage: 9d6 psychic
    trigger: 8
    spells: [time stop]
    modifiers: {power: +5, complexity: -4, disable: +2, reflex: +1, will: -2}
    paths: {force: 45, reason: 36, manipulative: 42, agility: 41, secrets: 38}
    ways:
      force: Break out through the wall
      reason: Walk out backwards
      manipulative: Stop the study’s clock
      agility: Be out before the door shuts
      secrets: Remember tomorrow
    read aloud: You cross a quiet study. The far door opens on a quiet study.
    clues: The tally on the desk is in your own handwriting.
    text: >-
      Each crossing takes a day, and the memory of it. The way out is to walk backwards through the
      first door.


      **Bypass** The chimney.

  Dragon’s Yawn:
    icon: dragon-head
    difficulty: 40
    conceal: 35
    bypass: 44
    types:
      Jaws:
        type: melee
        range: short
        area: some
        attacks: repeated
        to hit: +22
        damage: 10d6 stabbing
        trigger: 10
        modifiers: {power: +4, complexity: -2, reflex: -1}
        paths: {force: 44, reason: 38, manipulative: 40, agility: 39}
        ways:
          force: Prop them
          reason: Sleep first
          manipulative: Pull a pin
          agility: Tumble in
      Gullet:
        type: pit
        range: medium
        area: some
        attacks: repeated
        to hit: NA
        damage: 6d6 falling
        trigger: 12
        modifiers: {power: +1, disable: -1, reflex: -2, will: +2}
        paths: {force: 41, manipulative: 39, agility: 38, secrets: 42}
        ways:
          force: Choke it
          manipulative: Peg the tongue
          agility: Grab a tonsil
          secrets: Cover your mouth
    read aloud: The way leads into a stone dragon’s mouth. How long is it since you slept?
    clues: Carved cats cover their mouths.
    text: >-
      The dragon catches yawns, even a player’s. It gapes, the tongue tips the party down its
      throat, and the jaws shut on whoever clings to the teeth.


      **Bypass** The left nostril has rungs in it.

  Heir’s Welcome:
    icon: crown
    difficulty: 45
    conceal: 42
    bypass: 48
    bypass guard: Hundred Archers
    types:
      Crown:
        type: magical
        range: short
        area: single
        attacks: one time
        to hit: NA
        damage: 10d6 psychic
        trigger: 7
        spells: [dominate, magic jar]
        modifiers: {power: +4, complexity: -2, disable: +1, will: -4}
        paths: {force: 49, reason: 43, manipulative: 46, secrets: 41}
        ways:
          force: Crush it
          reason: Crown a statue
          manipulative: Prise out its gem
          secrets: Abdicate
      Guard:
        type: melee
        range: medium
        area: many
        attacks: repeated
        to hit: +24
        damage: 8d6 slashing
        trigger: 12
        modifiers: {power: +2, complexity: -3, reflex: -1, will: +1}
        paths: {force: 47, reason: 42, manipulative: 45, agility: 44, secrets: 46}
        ways:
          force: Behead them
          reason: Seat a dummy
          manipulative: Pin their knees
          agility: Outrun them
          secrets: Dismiss them
    read aloud: A crown lies on an empty throne. Twelve stone knights look up hopefully.
    clues: Nine kings’ statues share one smile.
    text: >-
      The first king lives in the crown, and moves into its wearer. The knights kill the witnesses,
      or anyone who leaves the throne empty.


      **Bypass** A door behind the throne.

  Last Door:
    icon: closed-doors
    difficulty: 50
    conceal: 45
    bypass: 52
    type: pit
    range: extended
    area: many
    attacks: one time
    to hit: NA
    damage: 20d6 falling
    trigger: 14
    modifiers: {power: +4, complexity: -4, disable: -1, reflex: +2, will: -2}
    paths: {force: 54, reason: 46, manipulative: 49, agility: 52, secrets: 48}
    ways:
      force: Break into the roof instead
      reason: Leave the last lock locked
      manipulative: Swap each bolt for a piton
      agility: Leap clear as the room drops
      secrets: Know there was never a door
    read aloud: Seven locks hold the vault door, each finer than the last.
    clues: The whole room sways very slightly when you walk.
    text: >-
      The room hangs over an abyss, and the seven bolts are all that hold it. The door is false; the
      hoard is in the roof.


      **Bypass** A ladder folds out of the lintel.
