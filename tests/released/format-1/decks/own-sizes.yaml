Paper: 8.5x13in
CARD: 70x70mm
backs: fold
marks: none
theme: colour
margin: 8
cards: [Tile]
