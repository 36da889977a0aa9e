Cards:
  - name: Door
    Text: It is oak.
  - name: Door
    TEXT: It is iron.
traps:
  - name: Pot
    Type: Ranged
    difficulty: 5
    Read_Aloud: Something bubbles.
    to-hit: +2
    paths: {concealment: 12, power: 6, reflex: 4}
