# What tempts someone into a generated trap. A lure’s key is the first word of the trap’s name.
# `act` opens the sentence that a mechanism’s effect finishes. `wall`, `above` and `floor` stand for
# $wall, $above and $floor in the mechanism’s words. `weak_path` is made easier.
Abbot’s:
  setting: tomb
  read_aloud: A stone abbot lies on his tomb, a real ring on his finger.
  act: Pulling at the ring
  wall: the chapel wall
  above: the vaulting
  floor: the flagstones
  bypass: Fold the abbot’s hands in prayer first.
  weak_path: manipulative

Widow’s:
  setting: tomb
  read_aloud: A black veil covers something in a niche of the crypt.
  act: Lifting the veil
  wall: the crypt wall
  above: the arch
  floor: the grave slabs
  bypass: Light the candle by the niche.
  weak_path: secrets

Sexton’s:
  setting: tomb
  read_aloud: A bell rope hangs by the locked gate of the ossuary.
  act: Ringing the bell
  wall: the wall of skulls
  above: the bell shaft
  floor: the paving
  bypass: One skull holds the key to the gate.
  weak_path: agility

Pilgrim’s:
  setting: tomb
  read_aloud: A worn cushion lies before the shrine, under a tiny inscription.
  act: Kneeling to read
  wall: the shrine
  above: the dome
  floor: the tiles
  bypass: Put a coin in the alms box.
  weak_path: reason

Queen’s:
  setting: tomb
  read_aloud: The lid of the queen’s coffin is ajar, and gold shows inside.
  act: Sliding the lid
  wall: the frieze
  above: the painted sky
  floor: the marble
  bypass: The foot of the coffin unscrews.
  weak_path: force

Embalmer’s:
  setting: tomb
  read_aloud: Four jars stand on a shelf in the tomb. One is upside down.
  act: Righting the jar
  wall: the painted wall
  above: the roof slabs
  floor: the paving
  bypass: Turn the other three over too.
  weak_path: reason

Miller’s:
  setting: works
  read_aloud: A sack hangs from the mill hoist, leaking silver coins.
  act: Lowering the sack
  wall: the meal bins
  above: the loft
  floor: the boards
  bypass: Set the brake on the hoist.
  weak_path: force

Smith’s:
  setting: works
  read_aloud: A finished sword lies on the anvil of a cold forge.
  act: Taking up the sword
  wall: the chimney breast
  above: the smoke hood
  floor: the hearthstones
  bypass: Lay a hammer in its place.
  weak_path: agility

Miner’s:
  setting: works
  read_aloud: An ore cart blocks the tunnel. It looks easy to push.
  act: Moving the cart
  wall: the rock face
  above: the roof props
  floor: the planking
  bypass: Throw the points first.
  weak_path: force

Coiner’s:
  setting: works
  read_aloud: A blank gold disc waits in the jaws of a coin press.
  act: Working the disc free
  wall: the brickwork
  above: the girders
  floor: the boards
  bypass: Wind the screw backwards.
  weak_path: manipulative

Gaoler’s:
  setting: works
  read_aloud: A ring of keys hangs just within reach of the cell bars.
  act: Unhooking the keys
  wall: the guardroom wall
  above: the arch
  floor: the flagstones
  bypass: Push the hook in, then lift.
  weak_path: agility

Clocksmith’s:
  setting: works
  read_aloud: A clock as tall as the room has stopped at a minute to twelve.
  act: Touching the hands
  wall: the brickwork
  above: the ceiling beams
  floor: the boards
  bypass: Unhook the smaller weight.
  weak_path: reason

Ferryman’s:
  setting: water
  read_aloud: A boat is moored in the cavern, on a short chain.
  act: Hauling on the chain
  wall: the quay wall
  above: the cave roof
  floor: the landing
  bypass: Leave a fare on the bollard.
  weak_path: secrets

Smuggler’s:
  setting: water
  read_aloud: One cask in the sea cave is marked with a chalk cross.
  act: Broaching the cask
  wall: the cave wall
  above: the cave roof
  floor: the decking
  bypass: The cask opens from below.
  weak_path: manipulative

Nymph’s:
  setting: water
  read_aloud: A marble nymph holds out a silver cup over her fountain.
  act: Taking the cup
  wall: the grotto wall
  above: the shell ceiling
  floor: the mosaic
  bypass: Fill the cup before lifting it.
  weak_path: secrets

Dyer’s:
  setting: water
  read_aloud: A sluice wheel would drain the vat that hides the stair.
  act: Turning the wheel
  wall: the stained wall
  above: the rafters
  floor: the brick paving
  bypass: Pull the wheel out a notch.
  weak_path: force

Captain’s:
  setting: water
  read_aloud: A sea chest sits in a room built of wreck timber, its key in the lock.
  act: Turning the key
  wall: the bulkhead
  above: the deck beams
  floor: the planking
  bypass: The hinges are the real catch.
  weak_path: manipulative

Bather’s:
  setting: water
  read_aloud: A necklace lies on the bottom step of a drained bath.
  act: Treading on that step
  wall: the tiled wall
  above: the dome
  floor: the mosaic
  bypass: Turn off the third tap.
  weak_path: agility

Miser’s:
  setting: house
  read_aloud: One picture in the counting house hangs crooked.
  act: Straightening the picture
  wall: the panelling
  above: the rafters
  floor: the floorboards
  bypass: Tilt the frame further until it clicks.
  weak_path: reason

Cook’s:
  setting: house
  read_aloud: A covered dish is keeping warm in the empty kitchen.
  act: Raising the cover
  wall: the dresser
  above: the beams
  floor: the flagstones
  bypass: Close the oven damper.
  weak_path: agility

Nurse’s:
  setting: house
  read_aloud: A cradle rocks by itself in the corner of the nursery.
  act: Stilling the cradle
  wall: the wainscot
  above: the ceiling
  floor: the floorboards
  bypass: Let the cradle’s spring run down.
  weak_path: secrets

Duke’s:
  setting: house
  read_aloud: A chess game stands in the study, one move from mate.
  act: Making the move
  wall: the bookcase
  above: the ceiling
  floor: the parquet
  bypass: Lay the white king down.
  weak_path: reason

Vintner’s:
  setting: house
  read_aloud: One bottle in the wine cellar has no dust on it.
  act: Drawing the bottle out
  wall: the wine racks
  above: the vaulting
  floor: the brick paving
  bypass: Give the bottle a half turn first.
  weak_path: manipulative

Huntsman’s:
  setting: house
  read_aloud: A stuffed bear guards the hall, a key between its teeth.
  act: Pulling at the key
  wall: the trophy wall
  above: the gallery
  floor: the floorboards
  bypass: Shake the bear’s left paw.
  weak_path: force

Scribe’s:
  setting: study
  read_aloud: A great book lies on a lectern, with a ribbon at one page.
  act: Opening the book
  wall: the shelves
  above: the gallery
  floor: the tiles
  bypass: Open the book from the back.
  weak_path: reason

Stargazer’s:
  setting: study
  read_aloud: A brass telescope is trained on a blank wall.
  act: Touching the eyepiece
  wall: the curved wall
  above: the dome
  floor: the inlaid zodiac
  bypass: Set its dial to the pole star.
  weak_path: secrets

Alchemist’s:
  setting: study
  read_aloud: A flask is about to boil over on the workbench.
  act: Snatching up the flask
  wall: the tiled wall
  above: the rafters
  floor: the slates
  bypass: Turn down the flame instead.
  weak_path: agility

Oracle’s:
  setting: study
  read_aloud: A bronze head on a pillar offers to answer one question.
  act: Asking the head anything
  wall: the alcove
  above: the cupola
  floor: the marble
  bypass: Put the question in writing.
  weak_path: secrets

Surveyor’s:
  setting: study
  read_aloud: A map of this very place is pinned up, one corner folded over.
  act: Unfolding the corner
  wall: the panelling
  above: the rafters
  floor: the parquet
  bypass: Draw the red pin first.
  weak_path: manipulative

Curator’s:
  setting: study
  read_aloud: A ruby lies under a heavy glass dome, labelled PASTE.
  act: Raising the glass
  wall: the cabinets
  above: the ceiling
  floor: the tiles
  bypass: Turn the label face down.
  weak_path: force
