# A print shop. Sizes are in pixels; the trim and the safe zone are centred in the file.
title: The Game Crafter
dpi: 300
sizes:
  - cards: poker, poker-us
    file: 825 x 1125
    trim: 750 x 1050
    safe: 675 x 975
