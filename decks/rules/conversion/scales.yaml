# What is usual for a trap at each level, in each game. A trap is converted by how far it is from that.
#
#   games     the systems, or the games in ../games, that it measures
#   levels    rows of `columns`; a level between two rows is read between them
#   guidance  the cells to take from the table in the game's own file; `complex` for a complex trap
#   point     what one point on a d20 is worth in its numbers
#   limits    how far below and above the usual a converted number may be; damage is a share of it
#
# The rows here are trapprint's own estimates, unless they name a source.

card-game:
  name: the card game
  games: [card-game]
  # Damage is the rules' 1d6 for each 5 of difficulty.
  columns: [detect, disarm, save, attack, damage]
  levels:
    -5:  [1, 1, 1, 0, 3.5]
    0:   [10, 10, 10, 4, 7]
    1:   [12, 12, 12, 5, 8.4]
    3:   [15, 15, 15, 7, 10.5]
    6:   [20, 20, 20, 10, 14]
    10:  [25, 25, 25, 13, 17.5]
    19:  [40, 40, 40, 22, 28]
    600: [999, 999, 999, 530, 700]
  party: 1-20
  limits: {detect: [-8, 15], disarm: [-5, 8], save: [-4, 8], attack: [-4, 8], damage: [0.32, 2]}

5e:
  name: 5e
  games: [5e]
  # The DCs of a deadly trap in the System Reference Document 5.2.1, as under `notice`.
  columns: [detect, disarm, save]
  levels:
    1-4:   [13, 13, 13]
    5-10:  [15, 15, 15]
    11-16: [17, 17, 17]
    17-20: [19, 19, 19]
  guidance: {attack: attack dangerous, damage: damage dangerous, most damage: damage deadly}
  party: 1-20
  point: 0.6
  limits: {detect: [-3, 7], disarm: [-3, 5], save: [-3, 3], attack: [-3, 4], damage: [0.32, 2.5]}
  credit: Scaled by SRD 5.1 and 5.2.1, Wizards of the Coast, CC BY 4.0
  notice: |-
    This work includes material taken from the System Reference Document 5.1 ("SRD 5.1") by Wizards of the Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the Creative Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode.
    This work includes material from the System Reference Document 5.2.1 ("SRD 5.2.1") by Wizards of the Coast LLC, available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the Creative Commons Attribution 4.0 International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.
    Their numbers for traps were adapted to each trap here.

pf2e:
  name: Pathfinder 2e
  games: [Pathfinder 2e]
  guidance: {detect: dc high, disarm: dc high, save: save high, attack: attack simple,
             damage: damage simple, ac: ac high, hardness: hardness usual, hp: hp usual}
  complex: {attack: attack complex, damage: damage complex}
  party: -1-24
  point: 0.6
  # From about the table's low DC to its extreme one.
  limits: {detect: [-5, 3], disarm: [-5, 3], save: [-4, 3], attack: [-4, 2], damage: [0.32, 1.25]}
  credit: Scaled by the Pathfinder Gamemastery Guide, Paizo Inc., OGL 1.0a
  notice: |-
    Numbers follow "Building Hazards" in the Pathfinder Gamemastery Guide, copyright 2020 Paizo Inc., which is Open Game Content under the Open Game License 1.0a. To publish this deck, include that licence and its copyright notice; trapprint's CREDITS.md has more.

d20:
  name: d20
  games: [d20 3.5, Pathfinder 1e]
  same_numbers_as: card-game  # so a trap at its own strength keeps them
  is_terse: yes
  columns: [detect, disarm, save, attack, damage]
  levels:
    0:  [20, 20, 15, 9, 5]
    1:  [20, 20, 16, 10, 7]
    10: [28, 26, 21, 18, 42]
    20: [34, 32, 26, 25, 84]

starfinder:
  name: Starfinder
  games: [Starfinder]
  is_terse: yes
  columns: [detect, disarm, save, attack, damage]
  levels:
    0:  [18, 13, 10, 9, 7]
    1:  [21, 16, 12, 11, 10.5]
    4:  [26, 21, 15, 15, 24]
    8:  [32, 27, 18, 20, 52]
    20: [50, 45, 27, 35, 175]

# These two have no levels.
2d10:
  name: 2d10
  games: [2d10]
  columns: [detect, disarm, save, attack, damage]
  levels: {3: [20, 23, 20, 12, 7]}
d12:
  name: d12
  games: [d12]
  columns: [detect, disarm, save, attack, damage]
  levels: {3: [7, 8, 7, 0, 4]}
  point: 0.6

# Any other game is taken to roll a d20.
other:
  name: its game
  columns: [detect, disarm, save, attack, damage]
  levels:
    1:  [14, 14, 13, 5, 7]
    20: [28, 28, 24, 18, 70]
