system: stat-block
traps:
  Sighing Well:
    game: Lanternfall
    rating: Level 3
    type: haunted
    detect: Ears test
    disarm: 13
    trigger: Someone drops a coin.
    duration: Two rounds
    reset: At dusk
    bypass: Say thank you.
    text: |
      The water climbs.

      | Round | It reaches |
      | 1     | the rim    |
      | 2     | the yard   |
    details:
      Salvage: nine wet coins
  Rake: {game: d20 3.5, cr: 1/2, kind: mechanical, search: 15, disable device: 12, effect: The handle flies up.}
  Cold Latch: {game: Pathfinder 1e, cr: 2, type: magic, perception: 26, disable: 26, effect: 2d4 cold damage.}
  Slick Stair: {game: 5e, rating: 1, detect: 12, text: The climber falls prone.}
