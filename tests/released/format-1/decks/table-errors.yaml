system: 2d10
traps:
  Wire: TN 10/TN 11; +1 Wire (1)
tables:
  Gap: {roll: d4, 1: One., 3-4: More.}
  Overlap: {roll: d4, 1-3: Low., 3-4: High.}
  Stranger: {roll: d2, 1: Wire, 2: Portcullis}
  Ping: {roll: d2, 1-2: Pong}
  Pong: {roll: d2, 1-2: Ping}
