# The cards that lay a trap on the table: Paths, Methods and Types.
paths:
  Force:
    copies: 2
    method: power
    text: &path |
      Roll **$method** against this DC.

      When this Path is first turned, the GM may stack cards face down under it.

      To beat it, expose its whole stack, then earn one more expose with **$method**.†
    flavor: Break it, jam it or hold it back.
  Reason:
    copies: 2
    method: complexity
    text: *path
    flavor: Someone built it. Work out how.
  Manipulative:
    copies: 2
    method: disable
    text: *path
    flavor: Every mechanism has a weak pin.
  Agility:
    copies: 2
    method: reflex
    text: *path
    flavor: Be where it isn’t.
  Secrets:
    copies: 2
    method: will
    text: *path
    flavor: Some locks were never made of iron.
  Vacant:
    copies: 8
    icon: secret-door
    lasts: Leaves play when turned
    text: |
      There is no way in here. This card leaves play, with any stack under it.

      If the player picked this slot, the GM draws a card and the player picks again.†
    flavor: Solid stone, and a wasted minute.
  Concealment:
    method: spot
    icon: hidden
    lasts: Always face up
    text: |
      Roll **Spot**, then **Search**, once each against this DC. It has no stack, and need not be beaten.

      A Search total that reaches the trap’s **Bypass** finds a safe way past.
    flavor: The best trap looks like a floor.

methods:
  Spot:
    method: spot
    lasts: Roll once, first of all
    text: &look |
      Roll **d20 + skill** against the **$path** Path, with one reroll at most.† A pass by 20+ counts as 15–19.†

      Cards you play now stay for the first Method that you pick.†
  Search:
    method: search
    lasts: Roll once, after Spot
    text: *look
  Power:
    method: power
    text: &method |
      Roll **d20 + skill** against the **$path** Path, as often as you dare.

      Changing Method discards the cards that you have played.
  Complexity: {method: complexity, text: *method}
  Disable: {method: disable, text: *method}
  Reflex: {method: reflex, text: *method}
  Will: {method: will, text: *method}
  Shaken:
    subtitle: Marker†
    icon: hazard-sign
    value: −2/−4
    caption: next roll
    lasts: Put it back after that roll
    text: |
      Take this when you fail by 15 or more.

      - Failed by 15–19: leave it upright. Your next roll is at **-2**.
      - Failed by 20+: turn it sideways. Your next roll is at **-4**.
    flavor: That was far too close.

types:
  Ranged:
    copies: 2
    type: ranged
    text: &type On a spring, show and resolve this Type.†
  Melee: {copies: 2, type: melee, text: *type}
  Pit: {copies: 2, type: pit, text: *type}
  Magical: {copies: 2, type: magical, text: *type}
  Any Type: {text: *type}
