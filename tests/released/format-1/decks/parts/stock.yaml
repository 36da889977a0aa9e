paper: a3
cards: {Rope: Fifty feet., Lamp: It burns., Baker’s Peel: It is long.}
features:
  Creak: {values: "1, 2, 3", text: Add $value.}
  Rattle: {text: It is loud., copies: 3}
options:
  Nerve: Try again.
surprises: {Mice: They scatter., Rain: It drips.}
