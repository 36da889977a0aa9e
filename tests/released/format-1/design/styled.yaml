title: Styled
stylesheet: styled.css
cards:
  Lamp: {icon: torch, text: It burns for an hour., back: Loot}
options:
  Nerve: {icon: fist, text: Quickly try again.}
tables:
  Gossip: {roll: d2, 1: The wheel turns., 2: The cat left.}
