# What a generated trap does. A mechanism’s key is the last word of the trap’s name, and it is
# joined only to lures of its `settings`. Each Type needs 100 such pairs or more.
#
# `effects`, `areas` and `spells` have an item for each strength in generator.yaml. An effect’s
# first line follows a lure’s act, or “the trap”, and one of the other two comes after it. There are
# two of each sentence, so that a long run repeats itself late.
#
# $spot, $wall, $above and $floor come from the lure. All but $spot may be plural, so they are never
# the subject of a verb. `fall` is the share of a pit’s damage, out of 100, that gives it its $depth.
# One that `aims` has a To hit, and its second sentence follows “On a failed save,”.
# Each of the `ways` starts with its modifier, and the lowest become Paths.

ranged:
  Darts:
    settings: [tomb, house, study]
    icon: dart
    damage: d4 poison
    aims: yes
    save: Fortitude
    range: medium
    attacks: charged
    areas: [single, some, many]
    clues:
      - What look like wormholes in $wall run in straight rows.
      - A tuft of red feather lies at the foot of $wall.
    effects:
      - - puffs a dart from $wall.
        - The limb that it hits is numb for an hour.
        - Its venom brings on an hour of hiccups.
      - - blows a fan of darts from $wall.
        - Anyone hit is asleep in a minute.
        - Anyone hit sees double until they have slept.
      - - fills the air with darts from $wall.
        - The venom blinds until dawn.
        - The venom stops the heart in an hour, unless it is drawn out.
    ways:
      force: [1, Hammer the tubes shut, Hold a shield to the holes]
      reason: [0, Plot where no hole points, Count the rows for a gap]
      manipulative: [-2, Plug the holes with wax, Slit the bellows]
      agility: [-1, Roll under the lowest row, Slip between two puffs]
      secrets: [3, Find the loader’s hatch, Know the venom by its smell]
  Crossbow:
    settings: [works, house, water]
    icon: crossbow
    damage: d10 stabbing
    aims: yes
    save: Fortitude
    range: long
    attacks: one time
    areas: [single, single, some]
    clues:
      - There is a patch of splintered holes in $wall, chest high.
      - The stump of a bolt sticks out of $wall, just past $spot.
    effects:
      - - looses a crossbow hidden by the way in.
        - The bolt lodges in a shoulder, and that arm is weak for a day.
        - Its victim is too winded to speak or run for a minute.
      - - looses a steel crossbow from behind.
        - The bolt pins its victim to $wall.
        - The head comes off in the wound, which bleeds until it is dug out.
      - - looses a siege bow from behind.
        - The bolt skewers all whom it hits, and holds them together.
        - The bolt bursts into splinters, and each wound bleeds until it is sewn.
    ways:
      force: [0, Snap the bow’s arm, Wrench the bow off its aim]
      reason: [1, Trace the shot backwards, Work out the line of fire]
      manipulative: [-3, Ease the bolt from its groove, Slacken the bowstring]
      agility: [-1, Drop flat at the click, Sidestep at the twang]
      secrets: [3, Find the bowyer’s safety peg, Sense what is at your back]
  Harpoon:
    settings: [water, works]
    icon: spear-hook
    damage: d12 stabbing
    aims: yes
    save: Reflex
    range: medium
    attacks: one time
    areas: [single, single, some]
    clues:
      - A loop of tarred line hangs from $above.
      - Something barbed glints in $above, right over $spot.
    effects:
      - - shoots a fishing spear from $above.
        - It holds its catch on ten feet of line.
        - The barb holds, and the bells on its line ring at every move.
      - - shoots a harpoon from $above.
        - A winch hauls the catch up, five feet a round.
        - The barb holds, on a chain too short to let its catch sit down.
      - - shoots three harpoons from $above.
        - Their winches pull three ways.
        - Their lines reel in, and hang the catch out of reach.
    ways:
      force: [-2, Jam the winch with a bar, Haul the gun off its mount]
      reason: [1, See how short the line is, Offer it a sack to spear]
      manipulative: [0, Lift the winch’s pawl, Knot the line short]
      agility: [-1, Twist away from the barb, Catch the line as it runs]
      secrets: [3, Read the whaler’s marks, Know a harpooner’s blind side]
  Furnace:
    settings: [works, study, house]
    icon: flame
    damage: d6 fire
    save: Reflex half
    range: short
    attacks: charged
    areas: [single, some, many]
    clues:
      - There is a fan of soot on $above, and a smell of lamp oil.
      - One patch of $wall is warm, and hisses faintly.
    effects:
      - - spits a yard of flame from $wall.
        - It sets a sleeve alight.
        - It takes the eyebrows, and any paper in hand.
      - - sprays burning oil from $wall.
        - The oil clings for two rounds, and water spreads it.
        - Packs and cloaks burn until they are thrown off.
      - - pours fire from $wall.
        - It goes on until the air is gone and every lamp dies.
        - Metal is too hot to hold or wear for ten minutes.
    ways:
      force: [2, Crush the nozzle flat, Kink the oil pipe]
      reason: [-1, Starve the flame of air, Stand where there is no soot]
      manipulative: [-2, Shut the oil cock, Take the flint from its wheel]
      agility: [0, Dive under the jet, Pinch out the pilot flame]
      secrets: [3, Find the stoker’s valve, Hear the oil start to run]
  Acid:
    settings: [study, works, water]
    icon: acid
    damage: d6 acid
    save: Reflex half
    range: short
    attacks: charged
    areas: [single, some, many]
    clues:
      - A ring of small pits is eaten into $floor.
      - The air near $spot stings the eyes, and tastes of vinegar.
    effects:
      - - drips acid from $above.
        - It eats through one strap or bootlace.
        - It bleaches a streak of hair white for good.
      - - sprays acid from $above.
        - Unwashed armour falls apart in an hour.
        - Every rope that it touches will part when it is next trusted.
      - - empties a tank of acid from $above.
        - Of all that its victims carry, only glass and gold come through.
        - The fumes burn again each round, until the place is aired.
    ways:
      force: [3, Bend the spout aside, Ram a bung up the spout]
      reason: [-2, Kill the acid with ash, Map the splashes]
      manipulative: [-1, Turn the glass stopcock, Seal the spout with wax]
      agility: [0, Jump clear of the first drop, Catch the flow in a bottle]
      secrets: [2, Read the etcher’s sign, Find the tank’s hidden drain]
  Breath:
    settings: [tomb, water, study]
    icon: poison-gas
    damage: d8 poison
    save: Fortitude half
    range: short
    attacks: repeated
    areas: [single, some, many]
    clues:
      - Dead flies lie in a neat line along the foot of $wall.
      - A flame burns green when it is held near $spot.
    effects:
      - - puffs grey spores from $wall.
        - The cough spoils all stealth for an hour.
        - By morning, small mushrooms grow in the victim’s hair.
      - - lets a heavy gas out of $wall.
        - It lies waist deep for an hour, and whoever falls breathes it again.
        - Those who breathe it can only whisper for a day.
      - - floods the place with a gas that smells of pears.
        - Its victims want to stay, and must be dragged out.
        - Its victims seem dead for three days.
    ways:
      force: [3, Stave in the vent, Break open an air hole]
      reason: [-1, Follow the draught, Breathe through wet charcoal]
      manipulative: [0, Stuff the vent with rags, Wire the flap shut]
      agility: [-2, Be done in one breath, Clap a hand over the vent]
      secrets: [1, Know the herb that wards it, Master the urge to gasp]
  Hail:
    settings: [tomb, house, works]
    icon: falling-rocks
    damage: d4 smashing
    save: Reflex half
    range: short
    attacks: one time
    areas: [single, some, many]
    clues:
      - Small round dents are scattered over $floor.
      - One iron ball has rolled up against $spot.
    effects:
      - - tips a bucket of lead shot from $above.
        - The din is heard three rooms away.
        - The bucket follows, and is hard to get off.
      - - rains iron balls from $above.
        - Afterwards, anyone who runs here falls.
        - Every lantern and bottle in the open is smashed.
      - - drops a ton of iron shot from $above.
        - The heap blocks the way back.
        - Its victims are buried to the chest.
    ways:
      force: [-1, Prop the hopper shut, Hold a door overhead]
      reason: [0, Stand where no dents are, Reckon where it will fall]
      manipulative: [1, Pin the hopper’s latch, Let the shot out one by one]
      agility: [-2, Leap back at the rattle, Flatten against the wall]
      secrets: [3, Find the mason’s refuge, Feel the weight overhead]
  Spears:
    settings: [tomb, house, works]
    icon: arrow-flights
    damage: d8 stabbing
    aims: yes
    save: Fortitude
    range: medium
    attacks: charged
    areas: [single, some, many]
    clues:
      - Round plugs of clay dot $wall, each as wide as a fist.
      - A broken spear shaft has been kicked behind $spot.
    effects:
      - - flings a javelin out of $wall.
        - Rust gets into the wound, which aches for a week.
        - Its victim hobbles for an hour.
      - - flings a rack of spears out of $wall.
        - Their soft heads bend in the wound, and take a minute to draw.
        - Anyone hit is thrown ten feet, and lands flat.
      - - hurls three ranks of pikes out of $wall.
        - Anyone hit is carried ten feet, and nailed where they land.
        - The filth on their points brings a fever by nightfall.
    ways:
      force: [-1, Snap the shafts in their tubes, Drive the spears back in]
      reason: [0, Find the gap in the pattern, See which tubes are spent]
      manipulative: [-2, Unhook the springs, Peg the firing bar]
      agility: [1, Turn sideways in time, Beat the shafts aside]
      secrets: [3, Read the armourer’s tally, Know the old drill’s order]
  Steam:
    settings: [water, works, house]
    icon: smoke-bomb
    damage: d8 scalding
    save: Reflex half
    range: short
    attacks: repeated
    areas: [single, some, many]
    clues:
      - Warm drops hang from $above, just over $spot.
      - Pipes knock and mutter somewhere behind $wall.
    effects:
      - - lets a jet of steam out of $wall.
        - It whistles like a kettle, and someone comes to see.
        - One hand is too blistered for fine work today.
      - - blasts steam out of $wall.
        - No one can see past an arm’s length for five minutes.
        - Bowstrings go slack, and wax seals run.
      - - opens a boiler’s main valve behind $wall.
        - Those in armour are scalded again each round, until it is off.
        - The heat swells the doors shut, and goes on rising.
    ways:
      force: [0, Hammer the pipe closed, Hold the valve down]
      reason: [-2, Time the pressure’s rise, Trace the one cold pipe]
      manipulative: [-1, Bleed off the pressure, Repack the valve]
      agility: [1, Duck under the plume, Dart in between two blasts]
      secrets: [3, Find the boilerman’s tap, Know the knock that warns]

melee:
  Scythe:
    settings: [tomb, house, works]
    icon: scythe
    damage: d8 slashing
    aims: yes
    save: Reflex
    range: short
    attacks: repeated
    areas: [single, some, many]
    clues:
      - A long curved scratch crosses $floor.
      - Half a candle lies by $spot, cut clean lengthwise.
    effects:
      - - flicks a sickle out of $wall at ankle height.
        - Its victim limps for a day.
        - It sweeps its victim’s feet away.
      - - swings a scythe down from $above.
        - The backswing cuts away a pack or a quiver.
        - The cut bleeds until it is bound.
      - - sets three scythes swinging from $above.
        - Anyone hit is knocked into the path of the next.
        - Anyone hit loses whichever hand was held out.
    ways:
      force: [0, Wedge the blade’s slot, Bend the blade’s arm]
      reason: [1, Count the beat of the swing, Stand outside the arc]
      manipulative: [-1, Draw the pivot pin, Unhook the counterweight]
      agility: [-2, Step in behind the blade, Hurdle the swing]
      secrets: [3, Find the oiler’s catch, Hold still and let it miss]
  Hammer:
    settings: [works, tomb, house]
    icon: hammer-drop
    damage: d12 smashing
    aims: yes
    save: Fortitude
    range: short
    attacks: repeated
    areas: [single, single, some]
    clues:
      - One round patch of $floor has been mended many times.
      - Something heavy creaks on a rope, high over $spot.
    effects:
      - - swings a mallet down from $above.
        - It knocks whatever is held out of reach.
        - Its victim’s ears ring for an hour.
      - - drops a trip hammer from $above.
        - Its victim is stunned for the two rounds that it takes to rise.
        - It breaks the arm that is raised against it.
      - - drops a pile driver from $above.
        - Its victims are driven knee deep into $floor.
        - Its victims are out cold for an hour, and remember nothing of today.
    ways:
      force: [-2, Prop the head with a beam, Break the haft]
      reason: [0, Keep off the mended patch, Let it spend its blow]
      manipulative: [1, Slip the cam off its shaft, Tie off the release]
      agility: [-1, Spring back from its shadow, Dart in as it rises]
      secrets: [3, Find the wright’s stop, Feel the rope take the strain]
  Jaws:
    settings: [water, works, house]
    icon: wolf-trap
    damage: d10 stabbing
    aims: yes
    save: Reflex
    range: short
    attacks: one time
    areas: [single, single, some]
    clues:
      - A hoop of rust shows through the dirt on $floor.
      - One chewed boot stands by itself near $spot.
    effects:
      - - snaps a gin trap up out of $floor.
        - It holds an ankle, on a yard of chain.
        - It locks on a boot, and clanks at each step until it is filed off.
      - - snaps iron jaws up out of $floor.
        - They hold fast, and it takes two people to part them.
        - They lock, and the key hangs just out of their victim’s reach.
      - - springs jaws as wide as a cart from $floor.
        - They hold fast, and each struggle tightens them.
        - They sink back in three rounds, with all that they hold.
    ways:
      force: [-3, Stand on both springs, Bar the jaws with a crowbar]
      reason: [1, Trace the hoop’s edge, Feed it a log]
      manipulative: [-1, Clamp the springs, Pin the tread plate]
      agility: [0, Jump as the plate gives, Straddle the hoop]
      secrets: [3, Read the trapper’s sign, Know a poacher’s release]
  Needle:
    settings: [study, house, tomb]
    icon: stiletto
    damage: d4 poison
    aims: yes
    save: Fortitude
    range: short
    attacks: charged
    areas: [single, single, single]
    clues:
      - A cast-off glove lies on $floor, one finger stained green.
      - A green bead of something sticky has dried on $spot.
    effects:
      - - jabs a needle out of $spot.
        - The wound stays bright green for a month.
        - The hand swells, and is useless for an hour.
      - - drives a long needle out of $spot.
        - Its venom stills the tongue for a day.
        - Its victim shakes too much to aim or write until dawn.
      - - drives a glass needle out of $spot.
        - It snaps off, and its venom reaches the heart in a day.
        - Its victim is awake, but cannot move for a week.
    ways:
      force: [3, Snap the needle off, Hammer the pinhole shut]
      reason: [0, Reach in from the other side, Let a cork take the jab]
      manipulative: [-3, Draw the needle with pliers, Drain the venom’s bulb]
      agility: [-1, Snatch your hand back, Be quicker than the spring]
      secrets: [1, Know the poisoner’s mark, Find the owner’s thimble]
  Press:
    settings: [tomb, works, study]
    icon: spiked-wall
    damage: d10 crushing
    save: Reflex avoids
    range: short
    attacks: repeated
    areas: [single, some, many]
    clues:
      - A helmet lies by $wall, as flat as a plate.
      - Two straight grooves run out from $wall towards $spot.
    effects:
      - - shoves a beam out of $wall.
        - It pins its victim against $spot for a minute.
        - It flattens everything in its victim’s pack.
      - - rams a slab out of $wall.
        - It draws back only when the struggling stops.
        - It stays out for an hour, and cuts the room in two.
      - - starts the walls closing.
        - They cover the way out in two rounds, and meet in four.
        - They stop a foot apart, and stay so for three days.
    ways:
      force: [-2, Brace it with a beam, Put your back against it]
      reason: [-1, See where the grooves end, Find the corner that it misses]
      manipulative: [1, Throw the ram out of gear, Spike the runners]
      agility: [0, Scramble over the top, Slip out before it closes]
      secrets: [3, Find the builder’s bolt hole, Press the mason’s mark]
  Noose:
    settings: [water, house, study]
    icon: rope-coil
    damage: d6 choking
    aims: yes
    save: Reflex
    range: short
    attacks: one time
    areas: [single, single, some]
    clues:
      - There are heel marks on $wall, higher than anyone could kick.
      - A well-greased pulley hangs from $above, with nothing to lift.
    effects:
      - - whips a cord down from $above, and round the nearest neck.
        - It tethers its catch within a step of $spot.
        - The knot draws tight, and takes ten minutes to pick.
      - - drops a wire noose from $above.
        - It lifts its catch on to tiptoe.
        - It holds, and tightens a little with each word spoken.
      - - drops three nooses from $above.
        - They lift their catch, and cutting one down raises the others.
        - They hoist their catch ten feet into the air.
    ways:
      force: [-1, Tear the pulley down, Haul against the weight]
      reason: [1, Hang a sack in it first, Follow the cord to its weight]
      manipulative: [0, Tie off the running end, Jam the pulley’s wheel]
      agility: [-3, Get an arm through the loop, Duck the loop]
      secrets: [3, Know the hangman’s slip, Feel the air stir overhead]
  Eels:
    settings: [water]
    icon: snake
    damage: d4 biting
    aims: yes
    save: Reflex
    range: short
    attacks: repeated
    areas: [single, some, many]
    clues:
      - Fish bones and a trail of slime lie on $floor.
      - Something sloshes and turns over behind $wall.
    effects:
      - - shoots a hungry eel out of a pipe in $wall.
        - It holds on until it is salted.
        - It gets inside its victim’s clothes.
      - - spills a tank of eels through a hatch in $wall.
        - They knot themselves round legs, and trip whoever walks.
        - They hang on, and bite again each round until pulled off.
      - - lets a nest of congers, each as long as a boat, out of $wall.
        - They drag their catch home.
        - They coil round their catch, and squeeze.
    ways:
      force: [1, Hold the hatch shut, Roll a weight against the hatch]
      reason: [0, Throw them something to eat, Lay a line of salt]
      manipulative: [2, Wire the hatch’s latch, Drain their tank]
      agility: [-2, Climb clear of the slime, Catch them behind the gills]
      secrets: [-1, Know the keeper’s whistle, Stand as still as a post]
  Saw:
    settings: [works, water]
    icon: circular-sawblade
    damage: d6 slashing
    aims: yes
    save: Reflex
    range: short
    attacks: repeated
    areas: [single, some, many]
    clues:
      - Fresh grease lines one long crack in $floor.
      - A wheel rumbles somewhere under $spot, driving nothing that you can see.
    effects:
      - - runs a small saw along a slot in $floor.
        - It takes the sole off a boot.
        - It catches a hem, and winds the whole garment in.
      - - sends a great saw through $floor, out and back, at knee height.
        - Anyone hit can only crawl until the leg is bound.
        - Anyone hit falls across the slot.
      - - raises a row of saws from $floor.
        - They herd their victims into one corner, and close in.
        - Anyone hit loses a foot.
    ways:
      force: [-1, Drive a wedge into the slot, Feed it an iron bar]
      reason: [-2, Keep between the slots, Time its run]
      manipulative: [0, Slip the drive belt, Loosen the blade’s nut]
      agility: [1, Jump it as it comes, Hang from a handhold]
      secrets: [3, Find the sawyer’s brake, Hear the gear engage]
  Sentry:
    settings: [tomb, house, study]
    icon: battle-axe
    damage: d12 slashing
    aims: yes
    save: Reflex
    range: short
    attacks: repeated
    areas: [single, single, some]
    clues:
      - A suit of armour stands by $spot. Its elbows have been oiled.
      - An iron soldier stands against $wall, ticking.
    effects:
      - - makes the iron figure nearby chop once with its sword.
        - It takes its victim by the collar, and holds on for ten minutes.
        - The flat of the blade then sends its victim sprawling.
      - - makes the iron figure nearby swing its axe.
        - The blow splits a shield, or else a helmet.
        - Its other hand shuts on a wrist, and locks.
      - - sets the iron figure nearby whirling, with a blade in each hand.
        - Anyone hit is disarmed, and thrown against $wall.
        - Anyone hit falls, and it tramples them as it turns.
    ways:
      force: [-1, Topple the figure, Pin its arms]
      reason: [0, Keep to its shield side, Learn its three strokes]
      manipulative: [-2, Let its mainspring down, Draw its elbow pins]
      agility: [1, Duck inside its reach, Parry and slip past]
      secrets: [2, Give it the right salute, Find the keyhole in its back]

pit:
  Trapdoor:
    settings: [house, study, works]
    icon: floor-hatch
    fall: 100
    damage: d6 smashing
    save: Reflex avoids
    range: short
    attacks: repeated
    areas: [single, some, many]
    clues:
      - A thin draught comes up through $floor.
      - The dust in front of $spot stops at a straight line.
    effects:
      - - opens a hatch in $floor over a $depth drop.
        - The ladder down there has lost every other rung.
        - At the bottom are old sacks, and their fleas.
      - - opens a hatch in $floor over a $depth shaft.
        - The hatch swings up again, and bolts itself.
        - The shaft widens as it goes down, so its sides overhang.
      - - swings $floor away over a $depth shaft.
        - It is greased all the way down.
        - A stone lid slides across the top.
    ways:
      force: [0, Spike the hatch shut, Bridge it with a door]
      reason: [1, Stand on the hinge side, Pace out the hatch’s edge]
      manipulative: [-2, Wire the bolt in place, Unhook the release rod]
      agility: [-1, Catch the edge, Jump as the bolt draws]
      secrets: [3, Find the owner’s foot catch, Feel the hollow underfoot]
  Stakes:
    settings: [tomb, works, water]
    icon: spiky-pit
    fall: 50
    damage: d8 stabbing
    save: Reflex avoids
    range: short
    attacks: one time
    areas: [single, some, many]
    clues:
      - Footsteps ring hollow on one stretch of $floor.
      - There is a slight sag in $floor, just in front of $spot.
    effects:
      - - collapses a stretch of $floor into a $depth pit of sharpened sticks.
        - One goes through a boot, and the limp lasts a day.
        - The last visitor is still there, with a purse.
      - - collapses $floor into a $depth pit of spikes.
        - More spikes slant down from the sides, to stop climbers.
        - They are smeared with dung, and the wounds fester.
      - - collapses $floor into a $depth pit of barbed stakes.
        - Being pulled off them hurts as much again.
        - The rim goes on crumbling under anyone who comes to help.
    ways:
      force: [-1, Break it in from the side, Lay a beam across]
      reason: [0, Walk along the one joist, Sound it out with a pole]
      manipulative: [2, Wedge the prop beneath, Lash the cover to its frame]
      agility: [-2, Leap as it sags, Run too lightly to break it]
      secrets: [3, Find the digger’s ledge, Read the digger’s marks]
  Cistern:
    settings: [water, house, works]
    icon: drowning
    fall: 70
    damage: d4 cold
    save: Reflex avoids
    range: short
    attacks: repeated
    areas: [single, some, many]
    clues:
      - A square of damp shows on $floor.
      - Drips echo from somewhere under $spot.
    effects:
      - - tips a stretch of $floor over a $depth drop into icy water.
        - Torches and maps are ruined.
        - Whatever was in hand sinks to the bottom.
      - - tips $floor over a $depth drop into an icy cistern.
        - There is no ledge to hold, and armour drags its wearer under.
        - A current pulls swimmers towards a drain.
      - - tips $floor over a $depth drop into black, icy water.
        - The lid shuts, and the cistern fills to it in ten rounds.
        - A grating sinks from above, and pushes swimmers under.
    ways:
      force: [-1, Wedge the tipping edge, Hold the far end down]
      reason: [-2, Stand over the pivot, Balance it with a weight]
      manipulative: [0, Pin the pivot, Lock the balance arm]
      agility: [1, Run up it as it tips, Hook the rim with a foot]
      secrets: [3, Find the well-keeper’s bolt, Dowse for the water’s edge]
  Chute:
    settings: [house, study, water]
    icon: hole
    fall: 100
    damage: d6 smashing
    save: Reflex avoids
    range: medium
    attacks: repeated
    areas: [single, some, many]
    clues:
      - Fingernails have scored $floor, all in one direction.
      - Someone has waxed $floor around $spot, and nowhere else.
    effects:
      - - tilts a stretch of $floor into a $depth chute.
        - It ends on the rubbish heap.
        - It ends outdoors, and the way back in is by the front door.
      - - tilts $floor into a $depth chute.
        - It ends in a locked cell.
        - It ends in a net, and a bell rings for the guards.
      - - tilts $floor into a steep $depth chute.
        - It forks at the bottom, and parts the party.
        - It ends in the den of something that is fed this way.
    ways:
      force: [1, Drive in a spike to hold, Jam the slope with a bench]
      reason: [0, Keep to the unscored side, Rope up before you start]
      manipulative: [-1, Chock the tilting gear, Tie back the catch]
      agility: [-3, Sprint up the slope, Brace across the mouth]
      secrets: [3, Find the servants’ handhold, Sense the slope begin]
  Grave:
    settings: [tomb]
    icon: coffin
    fall: 20
    damage: d6 smothering
    save: Reflex avoids
    range: short
    attacks: charged
    areas: [single, single, some]
    clues:
      - Today’s date is freshly cut into $floor.
      - A spade leans on $spot, with wet earth on it.
    effects:
      - - opens a $depth grave in $floor.
        - A barrowload of earth follows.
        - Its sides slump in, and bury its victim to the waist.
      - - opens a $depth grave in $floor.
        - The airless coffin at the bottom locks itself.
        - Wet clay slides in after, and leaves only a hand showing.
      - - opens a row of $depth graves in $floor.
        - They fill with earth in five rounds.
        - Earth pours in, the slabs close, and no one can tell which is whose.
    ways:
      force: [-2, Hold the slab in place, Drag a headstone across]
      reason: [1, Step only on the old dates, Measure out the plot]
      manipulative: [0, Chock the slab’s rollers, Latch the earth hopper]
      agility: [2, Straddle the opening, Vault the grave]
      secrets: [-1, Say the rite for the living, Scratch out the date]
  Hourglass:
    settings: [tomb, study]
    icon: quicksand
    fall: 30
    damage: d4 smothering
    save: Reflex avoids
    range: short
    attacks: one time
    areas: [single, some, many]
    clues:
      - Fine sand is trickling away through a crack in $floor.
      - There is a dry hiss under $spot, like an egg timer’s.
    effects:
      - - sinks a stretch of $floor into a $depth funnel of sand.
        - Its victim is stuck to the armpits.
        - The sand keeps both boots.
      - - sinks $floor into a $depth funnel of sand.
        - Climbing brings more down.
        - The neck swallows one thing from each victim every round.
      - - sinks $floor into a $depth funnel of racing sand.
        - More pours from $above, and fills it in six rounds.
        - Its victims pass through the neck, into a sealed room below.
    ways:
      force: [0, Ram a shield into the neck, Stamp the crack closed]
      reason: [-2, Spread your weight, Wet the sand]
      manipulative: [1, Close the sand gate, Caulk the crack]
      agility: [-1, Run round the rim, Roll clear as it sinks]
      secrets: [2, Know the buried stepping stones, Lie still and float]
  Oubliette:
    settings: [tomb, house, study]
    icon: cage
    fall: 100
    damage: d6 smashing
    save: Reflex avoids
    range: short
    attacks: repeated
    areas: [single, single, some]
    clues:
      - Someone is tapping, very faintly, under $floor.
      - Stale crusts have been pushed into a crack by $spot.
    effects:
      - - spins a trick panel in $floor over a $depth hole.
        - A lost goblin is down there, and very glad of company.
        - The prisoner down there has a long story, and tells it.
      - - spins a trick panel in $floor over a $depth drop into a cell.
        - Its prisoner wants the newcomer’s boots.
        - Its prisoner will fight to be first up any rope.
      - - spins a wide panel in $floor over a $depth drop into a cell.
        - Its tenant died long ago, but is still hungry.
        - Those above forget the fallen within a minute.
    ways:
      force: [2, Wedge the panel’s edge, Tear the panel off its axle]
      reason: [-1, Keep your weight on the axle, Load both ends alike]
      manipulative: [-2, Shoot the gaoler’s bolt, Pin the axle]
      agility: [0, Ride the panel round, Hop off as it turns]
      secrets: [1, Ask the prisoner how, Make out the tapping’s code]
  Larder:
    settings: [water, works]
    icon: rat
    fall: 60
    damage: d4 biting
    save: Reflex avoids
    range: short
    attacks: repeated
    areas: [single, some, many]
    clues:
      - Rat droppings outline a square on $floor.
      - The squeaking under $spot stops when anyone comes near.
    effects:
      - - drops a flap in $floor over a $depth pit of rats.
        - They make off with the rations.
        - One stows away in a pack, and has a litter there.
      - - drops a flap in $floor over a $depth pit of rats.
        - A dinner bell rings, and more come each round.
        - Their bites bring a fever by morning.
      - - drops $floor into a $depth pit that seethes with rats.
        - They bite through any rope that is let down.
        - They carry the plague, and swarm up into the room.
    ways:
      force: [-1, Nail the flap up, Drag a crate across it]
      reason: [2, Walk where the rats do, Keep outside the droppings]
      manipulative: [0, Bind the flap’s catch, Jam the hinge with a nail]
      agility: [-2, Hang from the flap, Skip off as it drops]
      secrets: [1, Know the ratcatcher’s sign, Heed the sudden silence]
  Grinder:
    settings: [works, water, house]
    icon: gears
    fall: 40
    damage: d8 crushing
    save: Reflex avoids
    range: short
    attacks: repeated
    areas: [single, some, many]
    clues:
      - A slow rumble comes up through $floor.
      - Shreds of cloth are caught in a gap in $floor, near $spot.
    effects:
      - - slides a stretch of $floor aside, over a $depth drop on to wooden cogs.
        - They chew up a cloak, and jam.
        - They carry their victim round and round until someone stops them.
      - - slides $floor aside, over a $depth drop on to iron gears.
        - They take a weapon or a shield from each victim.
        - They hold each victim by a limb until they are wound back.
      - - slides $floor aside, over a $depth hopper that feeds two millstones.
        - The stones grind again each round.
        - The hopper shakes, and throws climbers back in.
    ways:
      force: [-2, Drop a crowbar in the works, Hold the slide shut]
      reason: [0, Stay on the fixed side, See which wheel drives the slide]
      manipulative: [-1, Throw the clutch, Draw the slide’s linchpin]
      agility: [1, Outrun the slide, Step across the gap]
      secrets: [3, Find the millwright’s stop, Hear the gears change]

magical:
  Frost:
    settings: [tomb, water, house]
    icon: snowflake-2
    damage: d8 cold
    save: Fortitude half
    range: short
    attacks: charged
    areas: [single, some, many]
    spells: [ray of frost, sleet storm, cone of cold]
    clues:
      - Your breath shows near $wall, and nowhere else.
      - Ferns of frost spread from a rune on $spot.
    effects:
      - - looses a thread of bitter cold from $wall.
        - It freezes its victim’s boots to $floor.
        - It freezes every drink that its victim carries.
      - - looses a gale of sleet from $wall.
        - Blades freeze in their sheaths.
        - Every flame goes out, and none will light for an hour.
      - - lets the heart of winter out of $wall.
        - Clear ice closes over its victims, a foot each round.
        - Its victims cannot get warm again until they see the sun.
    ways:
      force: [-1, Chisel the rune away, Shatter the icy keystone]
      reason: [0, Read the rune backwards, Keep a flame before you]
      manipulative: [3, Pack the rune with salt, Fill its strokes with tallow]
      agility: [1, Outrun the frost, Slide past on the ice]
      secrets: [-2, Speak the name of summer, Refuse to feel the cold]
  Spark:
    settings: [works, study, water]
    icon: lightning-trio
    damage: d6 electricity
    save: Reflex half
    range: medium
    attacks: charged
    areas: [single, some, many]
    spells: [shocking grasp, lightning bolt, chain lightning]
    clues:
      - Hair lifts and buckles hum near $spot.
      - A scorch mark like a bare tree spreads over $floor.
    effects:
      - - draws a spark from a copper rod in $above.
        - Its victim drops whatever is in hand.
        - For a day, nails and pins cling to whoever it struck.
      - - draws lightning from a copper rod in $above.
        - Its victims’ hands clench, and won’t open for a minute.
        - The flash leaves its victims blind for a minute.
      - - draws forked lightning from a copper rod in $above.
        - It welds every joint in metal armour.
        - Its victims’ hearts stop, until someone pounds them going again.
    ways:
      force: [3, Tear the rod down, Bend the rod to the wall]
      reason: [-2, Earth it with a chain, Leave all metal behind]
      manipulative: [-1, Unwind the copper coil, Cap the rod with a bottle]
      agility: [1, Jump when your hair lifts, Toss a coin to draw it]
      secrets: [0, Call the storm by its name, Unsay the charge]
  Echo:
    settings: [tomb, house, works]
    icon: sonic-boom
    damage: d8 sonic
    save: Fortitude half
    range: long
    attacks: repeated
    areas: [some, many, many]
    spells: [magic mouth, shatter, shout]
    clues:
      - Near $wall, words echo just before they are spoken.
      - A mouth is carved in $wall, and footsteps make no sound near it.
    effects:
      - - makes a stone mouth in $wall bellow.
        - It repeats the last thing that the party whispered.
        - It calls its victims thieves, by name, for a full minute.
      - - lets a stored scream out of a stone mouth in $wall.
        - It breaks every potion bottle.
        - Its victims are too giddy to run for an hour.
      - - lets a century of noise out of a stone mouth in $wall.
        - Its victims are deaf for a month.
        - It shakes down enough rubble to block the way out.
    ways:
      force: [2, Break the stone jaw, Ram a cloak down its throat]
      reason: [-1, Find where the echoes cancel, Sing the opposite note]
      manipulative: [3, Stop the mouth with clay, Work its tongue loose]
      agility: [0, Move without a sound, Cover your ears in time]
      secrets: [-2, Bid it hush and mean it, Tell it a secret to keep]
  Mirror:
    settings: [house, study, water]
    icon: mirror-mirror
    damage: d10 psychic
    save: Will avoids
    range: line of sight
    attacks: repeated
    areas: [single, single, some]
    spells: [lesser confusion, mirror image, magic jar]
    clues:
      - A mirror on $wall shows the party a moment late.
      - A mirror faces $spot, and shows one person too many.
    effects:
      - - wakes the mirror on $wall.
        - Its victim mixes up left and right for an hour.
        - Its victim has no reflection for a week, and a splitting head.
      - - wakes the mirror on $wall.
        - Its victim’s reflection tears free, and claims to be the original.
        - Its victim knows no friend’s face until dawn.
      - - wakes the mirror on $wall.
        - Its victims trade bodies until it is broken.
        - Its victims are drawn into the glass, and their reflections walk out.
    ways:
      force: [0, Smash the glass unseen, Wrench it round to the wall]
      reason: [-1, Keep out of its angle, Show it another mirror]
      manipulative: [3, Scrape off the silvering, Soap the glass over]
      agility: [2, Throw a cloak over it, Outpace your reflection]
      secrets: [-3, Stare your double down, Hold fast to your own name]
  Curse:
    settings: [tomb, study]
    icon: cursed-star
    damage: d12 withering
    save: Will avoids
    range: short
    attacks: one time
    areas: [single, single, some]
    spells: [bane, bestow curse, geas]
    clues:
      - A list of names is scratched on $wall. The last is half written.
      - Names cover $wall, all struck through, with a space left below them.
    effects:
      - - writes the meddler’s name on $wall, in their own blood.
        - That person tastes only ash for a week.
        - Dogs howl at that person until the new moon.
      - - writes the meddler’s name on $wall, in their own blood.
        - That person cannot heal while it stands.
        - That person gets no rest from sleep until amends are made.
      - - writes on $wall, in their own blood, the names of all who are near.
        - Those named age a year a day until the names are gone.
        - One name is struck through each midnight, and its owner dies.
    ways:
      force: [3, Hack the list away, Split the writing stone]
      reason: [-1, Give it a false name, Find the flaw in its wording]
      manipulative: [1, Fill the last line with wax, Forge a name in the space]
      agility: [2, Smear each letter as it comes, Be gone before it is spelt]
      secrets: [-3, Forget your name a while, Ask pardon of the listed dead]
  Gaze:
    settings: [tomb, house, study]
    icon: gargoyle
    damage: d6 petrifying
    save: Fortitude avoids
    range: line of sight
    attacks: charged
    areas: [single, single, some]
    spells: [slow, hold person, flesh to stone]
    clues:
      - A perfect stone mouse sits on $floor, in mid-step.
      - Stone moths lie around $spot, under a carving of a shut eye.
    effects:
      - - opens an eye in $wall.
        - One hand that it sees is stone for an hour.
        - Its victim’s knees stiffen, and allow only a walk for an hour.
      - - opens a great eye in $wall.
        - Whoever meets it is stone to the waist until dawn.
        - Whoever meets it has a stone tongue and eyelids for a day.
      - - opens a ring of eyes in $wall.
        - All who meet them are stone until the eyes are put out.
        - All who meet them harden from the feet up, and are statues in an hour.
    ways:
      force: [1, Hold the stone lid down, Drive a spike through the lid]
      reason: [0, Work by a mirror, Put out every light]
      manipulative: [3, Gum the lid with pitch, Prise out the pupil]
      agility: [-2, Look away in time, Move while it blinks]
      secrets: [-1, Make the sign against the eye, Sing it back to sleep]
  Tide:
    settings: [water]
    icon: big-wave
    damage: d8 drowning
    save: Fortitude half
    range: medium
    attacks: repeated
    areas: [single, some, many]
    spells: [create water, control water, water breathing]
    clues:
      - Wet seaweed hangs from $above.
      - A conch is set in $wall, and the sea in it is getting louder.
    effects:
      - - wraps the nearest head in a globe of brine.
        - A handstand pours it off.
        - It lasts until its victim has drunk it.
      - - calls a wave out of $wall.
        - It sweeps its victims back the way they came.
        - The undertow takes whatever they were holding.
      - - fills every lung with seawater.
        - From then on, its victims can breathe only under water.
        - It comes back at each high tide, until the sea is paid.
    ways:
      force: [1, Smash the conch in the wall, Set your feet against the swell]
      reason: [-1, Wait for the ebb, Count to the seventh wave]
      manipulative: [3, Cork the conch in the wall, Untie the sea witch’s knot]
      agility: [0, Snatch a breath and dive, Climb above the weed]
      secrets: [-2, Pay the sea a silver coin, Command the tide to turn]
  Burden:
    settings: [works, study]
    icon: weight-crush
    damage: d10 crushing
    save: Fortitude half
    range: short
    attacks: repeated
    areas: [single, some, many]
    spells: [ray of enfeeblement, telekinesis, reverse gravity]
    clues:
      - A feather lies on $floor, in a dent of its own making.
      - A lodestone is set in $spot, and dust falls fast around it.
    effects:
      - - slams the meddler to $floor under their own weight.
        - Each coin in their purse weighs a pound, until it is spent.
        - Their boots are as heavy as anvils for an hour.
      - - makes all iron nearby ten times as heavy.
        - Its wearers are pinned to $floor.
        - Dropped weapons cannot be lifted until dawn.
      - - flings everyone against $above.
        - They fall down and up again, once a round, until they catch hold.
        - For them, up stays down for a day, even out of doors.
    ways:
      force: [-2, Shoulder the weight, Lever out the lodestone]
      reason: [-1, Go in carrying nothing, Map its edge with feathers]
      manipulative: [3, Turn the lodestone over, Sheathe the lodestone in lead]
      agility: [1, Roll with the pull, Land on your feet]
      secrets: [0, Lay down a guilty secret, Think of nothing but smoke]
  Shade:
    settings: [tomb, house, works]
    icon: ghost
    damage: d4 withering
    save: Will half
    range: medium
    attacks: charged
    areas: [single, some, many]
    spells: [chill touch, darkness, enervation]
    clues:
      - Every shadow here points at $spot, wherever the light is.
      - There is a shadow on $wall with no one to cast it.
    effects:
      - - peels a shadow off $wall, to claw at the meddler’s own.
        - Its victim’s shadow limps for a week, and so does its victim.
        - It follows for a day, and pinches out candles.
      - - pours a living darkness out of $wall.
        - Its victims see no light but the sun’s until dawn.
        - Its victims’ shadows are nailed to $floor, and hold them there.
      - - turns the party’s shadows on their owners.
        - Each victim’s shadow makes off, and its owner fades away in a week.
        - They strike again whenever a light is lit, until a priest lays them.
    ways:
      force: [2, Break in a hole for light, Nail the shadow down]
      reason: [-2, Light it from every side, Cast no shadow at all]
      manipulative: [3, Snip it loose with silver, Chalk a line around it]
      agility: [0, Keep your shadow clear, Leap from light to light]
      secrets: [-1, Name whose shadow it was, Face it without fear]
