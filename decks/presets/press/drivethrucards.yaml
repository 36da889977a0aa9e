# The page and the cut are the shop's own. Its safe zone is unconfirmed, and taken to be 1/8 in.
title: DriveThruCards
dpi: 300
sizes:
  - cards: poker, poker-us
    file: 825 x 1125
    trim: 750 x 1050
    safe: 675 x 975
