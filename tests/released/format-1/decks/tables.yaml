system: 2d10
traps:
  Miller’s Snare: TN 11/TN 12; +2 Wire (1)
tables:
  Yard:
    roll: d100
    text: Roll once an hour.
    icon: well
    color: olive
    01-40: Only hens.
    41-70: miller's snare
    71-90: Gossip
    91-00:
      text: A cart arrives.
      roll: d6
      1-4: It is empty.
      5+: It is full!
  Gossip:
    roll: d8
    copies: 2
    3 or less: The wheel turns by itself.
    4, 6, 8: The miller owes money.
    5, 7: Who fed the cat?
