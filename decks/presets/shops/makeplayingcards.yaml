# These sizes are second-hand: compare them with the shop's own template before you order.
title: MakePlayingCards
dpi: 300
sizes:
  - cards: poker
    file: 816 x 1110
    trim: 744 x 1038
    safe: 684 x 981
  - cards: poker-us
    file: 822 x 1122
    trim: 750 x 1050
    safe: 678 x 978
