# What a generated trap does. A mechanism’s key is the last word of the trap’s name, and it is
# joined only to lures of its `settings`. Each Type needs 100 such pairs or more.
#
# `effects`, `areas` and `spells` have an item for each strength in generator.yaml. An effect
# follows a lure’s act, or “the trap”. $wall, $above and $floor come from the lure, and may be
# plural, so they are never the subject of a verb. $depth is ten feet for each damage die.
# `modifiers` are for Force, Reason, Manipulative, Agility and Secrets; the lowest become Paths.

ranged:
  Darts:
    settings: [tomb, house, study]
    icon: dart
    damage: poison
    range: medium
    attacks: charged
    areas: [single, some, many]
    modifiers: [1, 0, -2, -1, 3]
    clue: What look like wormholes in $wall run in straight rows.
    effects:
      - puffs a dart from $wall. The limb that it hits is numb for an hour.
      - blows a fan of darts from $wall. Anyone hit is asleep in a minute.
      - fills the air with darts from $wall. The venom blinds until dawn.
  Crossbow:
    settings: [works, house, water]
    icon: crossbow
    damage: stabbing
    range: long
    attacks: one time
    areas: [single, single, some]
    modifiers: [0, 1, -3, -1, 3]
    clue: There is a patch of splintered holes in $wall, chest high.
    effects:
      - looses a crossbow hidden by the way in, at the back of whoever is nearest.
      - looses a steel crossbow from behind. The bolt pins its victim to $wall.
      - looses a siege bow from behind. The bolt goes through everyone in line.
  Harpoon:
    settings: [water, works]
    icon: spear-hook
    damage: stabbing
    range: medium
    attacks: one time
    areas: [single, single, some]
    modifiers: [-2, 1, 0, -1, 3]
    clue: A loop of tarred line hangs from $above.
    effects:
      - shoots a fishing spear from $above. It holds its catch on ten feet of line.
      - shoots a harpoon from $above, and a winch hauls the catch up there.
      - shoots three harpoons from $above. Their winches pull three ways.
  Furnace:
    settings: [works, study, house]
    icon: flame
    damage: fire
    range: short
    attacks: charged
    areas: [single, some, many]
    modifiers: [2, -1, -2, 0, 3]
    clue: There is a fan of soot on $above, and a smell of lamp oil.
    effects:
      - spits a yard of flame from $wall, enough to light a sleeve.
      - sprays burning oil from $wall. It clings for two rounds.
      - pours fire from $wall until the air is gone and every lamp dies.
  Acid:
    settings: [study, works, water]
    icon: acid
    damage: acid
    range: short
    attacks: charged
    areas: [single, some, many]
    modifiers: [3, -2, -1, 0, 2]
    clue: A ring of small pits is eaten into $floor.
    effects:
      - drips acid from $above. It eats through one strap or bootlace.
      - sprays acid from $above. Unwashed armour falls apart in an hour.
      - empties a tank of acid from $above. Only glass and gold come through.
  Breath:
    settings: [tomb, water, study]
    icon: poison-gas
    damage: poison
    range: short
    attacks: repeated
    areas: [single, some, many]
    modifiers: [3, -1, 0, -2, 1]
    clue: Dead flies lie in a neat line along the foot of $wall.
    effects:
      - puffs grey spores from $wall. The cough spoils all stealth for an hour.
      - lets a heavy gas out of $wall. It lies waist deep and takes the short first.
      - floods the place with a gas that smells of pears. Its victims want to stay.
  Hail:
    settings: [tomb, house, works]
    icon: falling-rocks
    damage: smashing
    range: short
    attacks: one time
    areas: [single, some, many]
    modifiers: [-1, 0, 1, -2, 3]
    clue: Small round dents are scattered over $floor.
    effects:
      - tips a bucket of lead shot from $above. It is heard three rooms away.
      - rains iron balls from $above. Afterwards, anyone who runs falls.
      - drops a ton of iron shot from $above. The heap blocks the way back.

melee:
  Scythe:
    settings: [tomb, house, works]
    icon: scythe
    damage: slashing
    range: short
    attacks: repeated
    areas: [single, some, many]
    modifiers: [0, 1, -1, -2, 3]
    clue: A long curved scratch crosses $floor.
    effects:
      - flicks a sickle out of $wall at ankle height. The limp lasts a day.
      - swings a scythe down from $above. The backswing comes a round later.
      - sets three scythes swinging from $above, each to a different beat.
  Hammer:
    settings: [works, tomb, house]
    icon: hammer-drop
    damage: smashing
    range: short
    attacks: repeated
    areas: [single, single, some]
    modifiers: [-2, 0, 1, -1, 3]
    clue: One round patch of $floor has been mended many times.
    effects:
      - swings a mallet down from $above, knocking whatever is held out of reach.
      - drops a trip hammer from $above. It takes two rounds to rise again.
      - drops a pile driver from $above. The shock throws everyone else flat.
  Jaws:
    settings: [water, works, house]
    icon: wolf-trap
    damage: stabbing
    range: short
    attacks: one time
    areas: [single, single, some]
    modifiers: [-3, 1, -1, 0, 3]
    clue: A hoop of rust shows through the dirt on $floor.
    effects:
      - snaps a gin trap up out of $floor. It is chained to a ring.
      - snaps iron jaws up out of $floor. It takes two people to part them.
      - springs jaws as wide as a cart from $floor. Each struggle tightens them.
  Needle:
    settings: [study, house, tomb]
    icon: stiletto
    damage: poison
    range: short
    attacks: charged
    areas: [single, single, single]
    modifiers: [3, 0, -3, -1, 1]
    clue: A pair of cast-off gloves lies on $floor, one finger stained green.
    effects:
      - drives a needle out of $wall. The wound stays bright green for a month.
      - drives a long needle out of $wall. Its venom stills the tongue for a day.
      - drives a glass needle out of $wall. It snaps off and works inwards.
  Press:
    settings: [tomb, works, study]
    icon: spiked-wall
    damage: crushing
    range: short
    attacks: repeated
    areas: [single, some, many]
    modifiers: [-2, -1, 1, 0, 3]
    clue: A helmet lies by $wall, as flat as a plate.
    effects:
      - shoves a beam out of $wall, pinning whoever is nearest for a minute.
      - rams a slab out of $wall. It draws back when the struggling stops.
      - starts the walls closing. They meet in four rounds, and cover the way out in two.
  Noose:
    settings: [water, house, study]
    icon: rope-coil
    damage: choking
    range: short
    attacks: one time
    areas: [single, single, some]
    modifiers: [-1, 1, 0, -3, 3]
    clue: There are boot scuffs on $above.
    effects:
      - whips a cord round the nearest neck, and tethers it to $above.
      - drops a wire noose from $above, and lifts its catch on to tiptoe.
      - drops three nooses from $above. Cut one down, and the others rise.
  Eels:
    settings: [water]
    icon: snake
    damage: biting
    range: short
    attacks: repeated
    areas: [single, some, many]
    modifiers: [1, 0, 2, -2, -1]
    clue: Fish bones and a trail of slime lie on $floor.
    effects:
      - tips a hungry eel out of $above. It holds on until it is salted.
      - spills a tank of eels from $above. They go for anything that moves.
      - lets a conger as long as a boat out of $wall. It drags its catch home.
  Saw:
    settings: [works, water]
    icon: circular-sawblade
    damage: slashing
    range: short
    attacks: repeated
    areas: [single, some, many]
    modifiers: [-1, -2, 0, 1, 3]
    clue: Fresh grease lines one long crack in $floor.
    effects:
      - runs a small saw along a slot in $floor. It takes the sole off a boot.
      - sends a water-driven saw through $floor, out and back, at knee height.
      - raises a row of saws from $floor. They herd everyone into one corner.

pit:
  Trapdoor:
    settings: [house, study, works]
    icon: floor-hatch
    damage: falling
    range: short
    attacks: repeated
    areas: [single, some, many]
    modifiers: [0, 1, -2, -1, 3]
    clue: A thin draught comes up through $floor.
    effects:
      - opens a hatch in $floor over a $depth drop on to old sacks.
      - opens a hatch in $floor over a $depth shaft, then bolts it again.
      - swings $floor away over a $depth shaft, greased all the way down.
  Stakes:
    settings: [tomb, works, water]
    icon: spiky-pit
    damage: stabbing
    range: short
    attacks: one time
    areas: [single, some, many]
    modifiers: [-1, 0, 2, -2, 3]
    clue: Footsteps ring hollow on one stretch of $floor.
    effects:
      - collapses part of $floor into a $depth pit of sharpened sticks.
      - collapses $floor into a $depth pit. Spikes slant down to stop climbers.
      - collapses $floor into a $depth pit of barbed stakes. Being pulled out hurts as much.
  Cistern:
    settings: [water, house, works]
    icon: drowning
    damage: falling
    range: short
    attacks: repeated
    areas: [single, some, many]
    modifiers: [-1, -2, 0, 1, 3]
    clue: A square of damp shows on $floor.
    effects:
      - tips $floor over a $depth drop into cold water. Torches and maps are ruined.
      - tips $floor over a $depth drop into a cistern with no ledge to hold.
      - tips $floor over a $depth drop into a cistern, which then fills to the lid.
  Chute:
    settings: [house, study, water]
    icon: hole
    damage: falling
    range: medium
    attacks: repeated
    areas: [single, some, many]
    modifiers: [1, 0, -1, -3, 3]
    clue: Fingernails have scored $floor, all in one direction.
    effects:
      - tilts $floor into a $depth chute that ends on the rubbish heap.
      - tilts $floor into a $depth chute that ends in a locked cell.
      - tilts $floor into a $depth chute that forks, and parts the party.
  Grave:
    settings: [tomb]
    icon: coffin
    damage: falling
    range: short
    attacks: charged
    areas: [single, single, some]
    modifiers: [-2, 1, 0, 2, -1]
    clue: Today’s date is freshly cut into $floor.
    effects:
      - opens a $depth grave in $floor. A spadeful of earth follows.
      - opens a $depth grave in $floor. The coffin at the bottom locks itself.
      - opens a $depth grave in $floor, and fills it with earth in five rounds.
  Hourglass:
    settings: [tomb, study]
    icon: quicksand
    damage: smothering
    range: short
    attacks: one time
    areas: [single, some, many]
    modifiers: [0, -2, 1, -1, 2]
    clue: Fine sand is trickling away through a crack in $floor.
    effects:
      - drains the sand from under $floor. Someone sinks to the armpits.
      - sinks $floor into a $depth funnel of sand. Climbing brings more down.
      - sinks $floor into a $depth funnel of sand, and pours more from $above.
  Oubliette:
    settings: [tomb, house, study]
    icon: cage
    damage: falling
    range: short
    attacks: repeated
    areas: [single, single, some]
    modifiers: [2, -1, -2, 0, 1]
    clue: Someone is tapping, very faintly, under $floor.
    effects:
      - spins a panel of $floor over a $depth hole. A lost dog is down there.
      - spins a panel of $floor over a $depth cell. Its prisoner wants your boots.
      - spins a panel of $floor over a $depth cell. Its tenant died, but still taps.
  Larder:
    settings: [water, works]
    icon: rat
    damage: falling
    range: short
    attacks: repeated
    areas: [single, some, many]
    modifiers: [-1, 2, 0, -2, 1]
    clue: Rat droppings outline a square on $floor.
    effects:
      - drops a flap of $floor over a $depth pit. Rats make off with the rations.
      - drops a flap of $floor over a $depth pit, and rings the rats’ dinner bell.
      - drops $floor into a $depth pit. The rats there bite through ropes first.

magical:
  Frost:
    settings: [tomb, water, house]
    icon: snowflake-2
    damage: cold
    range: short
    attacks: charged
    areas: [single, some, many]
    modifiers: [-1, 0, 3, 1, -2]
    spells: [chill touch, cone of cold, wall of ice]
    clue: Your breath shows near $wall, and nowhere else.
    effects:
      - wakes a rune in $wall. It freezes the nearest boots to $floor.
      - looses a gale of sleet from $wall. Blades freeze in their sheaths.
      - grows clear ice over $floor. It rises a foot each round.
  Spark:
    settings: [works, study, water]
    icon: lightning-trio
    damage: electricity
    range: medium
    attacks: charged
    areas: [single, some, many]
    modifiers: [3, -2, -1, 1, 0]
    spells: [shocking grasp, lightning bolt, chain lightning]
    clue: Hair lifts and buckles hum beneath $above.
    effects:
      - draws a spark from $above to whoever carries the most metal.
      - draws lightning from $above. It leaps to anyone touching the victim.
      - draws lightning from $above. It welds every joint in metal armour.
  Echo:
    settings: [tomb, house, works]
    icon: sonic-boom
    damage: sonic
    range: long
    attacks: repeated
    areas: [some, many, many]
    modifiers: [2, -1, 3, 0, -2]
    spells: [magic mouth, shatter, shout]
    clue: Near $wall, words echo just before they are spoken.
    effects:
      - makes a mouth in $wall bellow the last thing that the party whispered.
      - lets out a scream stored in $wall. It breaks every potion bottle.
      - lets a century of noise out of $wall at once. All are deaf for a day.
  Mirror:
    settings: [house, study, water]
    icon: mirror-mirror
    damage: psychic
    range: line of sight
    attacks: repeated
    areas: [single, single, some]
    modifiers: [0, -1, 3, 2, -3]
    spells: [mirror image, confusion, simulacrum]
    clue: A mirror on $wall shows the party a moment late.
    effects:
      - wakes a mirror on $wall. Its victim mixes up left and right for an hour.
      - wakes a mirror on $wall. A reflection steps out and claims to be the original.
      - wakes a mirror on $wall. All whom it shows trade bodies until it is broken.
  Curse:
    settings: [tomb, study]
    icon: cursed-star
    damage: withering
    range: short
    attacks: one time
    areas: [single, single, some]
    modifiers: [3, -1, 1, 2, -3]
    spells: [bane, bestow curse, geas]
    clue: A list of names is scratched on $wall. The last is half written.
    effects:
      - writes the nearest name on $wall. That person tastes only ash for a week.
      - writes the nearest name on $wall. That person cannot heal while it stands.
      - writes the party’s names on $wall. They age a year a day until the names are gone.
  Gaze:
    settings: [tomb, house, study]
    icon: gargoyle
    damage: petrifying
    range: line of sight
    attacks: charged
    areas: [single, single, some]
    modifiers: [1, 0, 3, -2, -1]
    spells: [slow, hold person, flesh to stone]
    clue: A perfect stone mouse sits on $floor, in mid-step.
    effects:
      - opens an eye in $wall. One hand that it sees is stone for an hour.
      - opens an eye in $wall. Whoever meets it is stone to the waist until dawn.
      - opens an eye in $wall. All who meet it are stone until it shuts.
  Tide:
    settings: [water]
    icon: big-wave
    damage: drowning
    range: medium
    attacks: repeated
    areas: [single, some, many]
    modifiers: [1, -1, 3, 0, -2]
    spells: [create water, control water, watery sphere]
    clue: Wet seaweed hangs from $above.
    effects:
      - wraps the nearest head in a globe of brine. A handstand pours it off.
      - calls a wave out of $wall. It sweeps everyone back the way they came.
      - fills every lung with seawater. Only under water can its victims breathe.
  Burden:
    settings: [works, study]
    icon: weight-crush
    damage: force
    range: short
    attacks: repeated
    areas: [single, some, many]
    modifiers: [-2, -1, 3, 1, 0]
    spells: [heavy load, telekinesis, reverse gravity]
    clue: A feather lies on $floor, in a dent of its own making.
    effects:
      - makes each coin in the nearest purse weigh a pound, until it is spent.
      - makes all iron ten times as heavy. Its wearers are pinned to $floor.
      - flings everyone against $above and back to $floor, once a round.
