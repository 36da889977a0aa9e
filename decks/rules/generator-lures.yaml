# What tempts someone into a generated trap. A lure’s key is the first word of the trap’s name.
# `act` opens the sentence that a mechanism’s effect finishes. `spot`, `wall`, `above` and `floor`
# stand for $spot and so on in the mechanism’s words. `spot` is one fixed thing, and the others must
# do as a wall, a ceiling and a floor. `weak_path` is made easier, and `way` is how it is beaten.
Abbot’s:
  setting: tomb
  read_aloud: A stone abbot lies on his tomb, a real ring on his finger.
  act: Pulling at the ring
  spot: the tomb
  wall: the chapel wall
  above: the vaulting
  floor: the flagstones
  bypass: Fold the abbot’s hands in prayer first.
  weak_path: manipulative
  way: Soap the ring off gently

Widow’s:
  setting: tomb
  read_aloud: A tall urn stands in the crypt, under a black veil.
  act: Lifting the veil
  spot: the urn
  wall: the crypt wall
  above: the crypt’s roof
  floor: the paving
  bypass: Light the candle by the urn.
  weak_path: secrets
  way: Mourn a moment first

Sexton’s:
  setting: tomb
  read_aloud: A bell rope hangs by the locked gate of the ossuary.
  act: Ringing the bell
  spot: the gate
  wall: the wall of skulls
  above: the vaulting
  floor: the paving
  bypass: One skull holds the key to the gate.
  weak_path: agility
  way: Ring and leap aside

Pilgrim’s:
  setting: tomb
  read_aloud: A worn cushion lies before the shrine, under a tiny inscription.
  act: Kneeling to read
  spot: the shrine
  wall: the temple wall
  above: the dome
  floor: the tiles
  bypass: Put a coin in the alms box.
  weak_path: reason
  way: Read it from the side

Queen’s:
  setting: tomb
  read_aloud: The lid of the queen’s coffin is ajar, and gold shows inside.
  act: Sliding the lid
  spot: the coffin
  wall: the carved wall
  above: the painted ceiling
  floor: the marble floor
  bypass: The foot of the coffin unscrews.
  weak_path: force
  way: Lift the lid straight up

Embalmer’s:
  setting: tomb
  read_aloud: Four jars stand on a shelf in the tomb. One is upside down.
  act: Righting the jar
  spot: the shelf
  wall: the painted wall
  above: the roof slabs
  floor: the paving
  bypass: Turn the other three over too.
  weak_path: reason
  way: See why it is upside down

Miller’s:
  setting: works
  read_aloud: A sack hangs from the mill hoist, leaking silver coins.
  act: Lowering the sack
  spot: the hoist
  wall: the mill wall
  above: the rafters
  floor: the boards
  bypass: Set the brake on the hoist.
  weak_path: force
  way: Take the sack’s whole weight

Smith’s:
  setting: works
  read_aloud: A finished sword lies on the anvil of a cold forge.
  act: Taking up the sword
  spot: the anvil
  wall: the forge wall
  above: the blackened roof
  floor: the hearthstones
  bypass: Lay a hammer in its place.
  weak_path: agility
  way: Swap the sword for a bar

Miner’s:
  setting: works
  read_aloud: An ore cart blocks the tunnel. It looks easy to push.
  act: Moving the cart
  spot: the cart
  wall: the rock face
  above: the tunnel roof
  floor: the planking
  bypass: Pull the lever by the rails first.
  weak_path: force
  way: Lift the cart off its rails

Coiner’s:
  setting: works
  read_aloud: A blank gold disc waits in the jaws of a coin press.
  act: Working the disc free
  spot: the press
  wall: the brickwork
  above: the girders
  floor: the boards
  bypass: Wind the screw backwards.
  weak_path: manipulative
  way: Shim the press’s jaws

Gaoler’s:
  setting: works
  read_aloud: A ring of keys hangs on a hook, just within reach of the cell door.
  act: Unhooking the keys
  spot: the cell door
  wall: the guardroom wall
  above: the arch
  floor: the flagstones
  bypass: Push the hook in, then lift.
  weak_path: agility
  way: Flick the keys off the hook

Clocksmith’s:
  setting: works
  read_aloud: A clock as tall as the room has stopped at a minute to twelve.
  act: Touching the hands
  spot: the clock
  wall: the brickwork
  above: the ceiling beams
  floor: the boards
  bypass: Unhook the smaller weight.
  weak_path: reason
  way: See what noon would set off

Ferryman’s:
  setting: water
  read_aloud: A boat rides in the cavern, chained to a mooring post.
  act: Hauling on the chain
  spot: the mooring post
  wall: the quay wall
  above: the cave roof
  floor: the landing stage
  bypass: Leave a fare on the post.
  weak_path: secrets
  way: Hail the boat by its name

Smuggler’s:
  setting: water
  read_aloud: One cask in the sea cave is marked with a chalk cross.
  act: Broaching the cask
  spot: the cask
  wall: the cave wall
  above: the cave roof
  floor: the decking
  bypass: The cask opens from below.
  weak_path: manipulative
  way: Draw the bung without a jolt

Nymph’s:
  setting: water
  read_aloud: A marble nymph holds out a silver cup over her fountain.
  act: Taking the cup
  spot: the fountain
  wall: the grotto wall
  above: the shell ceiling
  floor: the mosaic floor
  bypass: Fill the cup before lifting it.
  weak_path: secrets
  way: Ask the nymph’s leave

Dyer’s:
  setting: water
  read_aloud: A sluice wheel would drain the vat that hides the stair.
  act: Turning the wheel
  spot: the vat
  wall: the stained wall
  above: the rafters
  floor: the brick paving
  bypass: Pull the wheel out a notch.
  weak_path: force
  way: Heave the sluice up by hand

Captain’s:
  setting: water
  read_aloud: A sea chest sits in a room built of wreck timber, its key in the lock.
  act: Turning the key
  spot: the chest
  wall: the bulkhead
  above: the deck beams
  floor: the planking
  bypass: The hinges are the real catch.
  weak_path: manipulative
  way: Pick the lock instead

Bather’s:
  setting: water
  read_aloud: A necklace lies on the bottom step of a drained bath.
  act: Treading on that step
  spot: the bath
  wall: the tiled wall
  above: the dome
  floor: the mosaic floor
  bypass: Turn off the third tap.
  weak_path: agility
  way: Hook it from the step above

Miser’s:
  setting: house
  read_aloud: A picture hangs crooked over the desk in the counting house.
  act: Straightening the picture
  spot: the desk
  wall: the panelling
  above: the rafters
  floor: the floorboards
  bypass: Tilt the frame further until it clicks.
  weak_path: reason
  way: See why it hangs crooked

Cook’s:
  setting: house
  read_aloud: A covered dish is keeping warm on the stove of an empty kitchen.
  act: Raising the cover
  spot: the stove
  wall: the kitchen wall
  above: the beams
  floor: the flagstones
  bypass: Close the oven damper.
  weak_path: agility
  way: Whip the cover off and duck

Nurse’s:
  setting: house
  read_aloud: A cradle rocks by itself in the corner of the nursery.
  act: Stilling the cradle
  spot: the cradle
  wall: the nursery wall
  above: the ceiling
  floor: the floorboards
  bypass: Let the cradle’s spring run down.
  weak_path: secrets
  way: Hum the right lullaby

Duke’s:
  setting: house
  read_aloud: A chess game stands in the study, one move from mate.
  act: Moving a piece
  spot: the chess table
  wall: the study wall
  above: the ceiling
  floor: the parquet
  bypass: Lay the white king down.
  weak_path: reason
  way: See that the mate is bait

Vintner’s:
  setting: house
  read_aloud: One bottle in the wine cellar has no dust on it.
  act: Taking the bottle
  spot: the wine rack
  wall: the cellar wall
  above: the vaulting
  floor: the brick paving
  bypass: Give the bottle a half turn first.
  weak_path: manipulative
  way: Unhook the bottle’s wire

Huntsman’s:
  setting: house
  read_aloud: A stuffed bear guards the hall, a key between its teeth.
  act: Pulling at the key
  spot: the bear
  wall: the trophy wall
  above: the roof beams
  floor: the floorboards
  bypass: Shake the bear’s left paw.
  weak_path: force
  way: Prise the bear’s jaws apart

Scribe’s:
  setting: study
  read_aloud: A great book lies on a lectern, with a ribbon at one page.
  act: Turning to that page
  spot: the lectern
  wall: the library wall
  above: the vaulting
  floor: the tiles
  bypass: Open the book from the back.
  weak_path: reason
  way: Distrust the ribbon

Stargazer’s:
  setting: study
  read_aloud: A brass telescope is trained on a blank wall.
  act: Touching the eyepiece
  spot: the telescope
  wall: the curved wall
  above: the dome
  floor: the inlaid floor
  bypass: Set its dial to the pole star.
  weak_path: secrets
  way: Know which star it seeks

Alchemist’s:
  setting: study
  read_aloud: A flask is about to boil over on the workbench.
  act: Snatching up the flask
  spot: the workbench
  wall: the tiled wall
  above: the rafters
  floor: the slate floor
  bypass: Turn down the flame instead.
  weak_path: agility
  way: Swap the flask in one move

Oracle’s:
  setting: study
  read_aloud: A bronze head on a pillar offers to answer one question.
  act: Asking the head anything
  spot: the pillar
  wall: the alcove wall
  above: the cupola
  floor: the marble floor
  bypass: Put the question in writing.
  weak_path: secrets
  way: Ask what it longs to be asked

Surveyor’s:
  setting: study
  read_aloud: A map of this very place is pinned to a table, one corner folded over.
  act: Unfolding the corner
  spot: the map table
  wall: the panelling
  above: the rafters
  floor: the parquet
  bypass: Draw the red pin first.
  weak_path: manipulative
  way: Snip the thread in the fold

Curator’s:
  setting: study
  read_aloud: On a display stand, under heavy glass, is a ruby labelled PASTE.
  act: Raising the glass
  spot: the display stand
  wall: the gallery wall
  above: the ceiling
  floor: the tiles
  bypass: Turn the label face down.
  weak_path: force
  way: Hold the stand’s plate down
