title: Mill Cellar
credit: By the miller
cards:
  Flour Sack:
    subtitle: Loot
    text: |
      It weighs **two stone**, *dry*. Take -1 to run. :flame: 2\*3 <b>bags</b>

      - Throw it.
      - Sell it.
    flavor: Mind the weevils.
    copies: 2
    icon: barrel
    color: teal
    back: Loot
    extra: {cost: 3, Rare Find: no}
  Toll:
    value: 5
    unit: gp
    caption: to cross
    text: Pay $value.
    back: player
  Wind:
    values: +1, -2
    text: Move $value, which is $amount squares.
    back: game master
  Tide:
    values:
      low: {text: Walk across., copies: 2}
      high: {text: Swim., flavor: It is cold., caption: water}
    back: none
  Spare: {copies: 0}
  Bare Name:
  Tin Whistle: Calls the dog.
