# Every card of the game: a pool to choose from.
title: Complete Deck
include:
  - card-game/layout.yaml
  - card-game/features.yaml
  - card-game/mods.yaml
  - card-game/options.yaml
  - card-game/surprises.yaml
