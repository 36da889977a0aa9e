# The cards that lay a trap on the table: Paths, Methods and Types.
paths:
  Force:
    copies: 2
    method: power
    text: &path |
      Roll **$method** against this Path’s DC.

      When it is first turned, the GM may stack cards face down under it.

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
      Roll **$spot**, then **$search**, once each against its DC. It has no stack, and need not be beaten.

      A $search total that reaches the trap’s **Bypass** finds a safe way past.
    flavor: The best trap looks like a floor.

methods:
  Spot:
    method: spot
    lasts: Roll once, first of all
    text: &look |
      Roll **$dice + skill** once against the **$path** DC. It never defeats the trap.† First you may play one card free, if it names this roll.†

      Cards played now stay for the first Method.†
  Search:
    method: search
    lasts: Roll once, after $spot
    text: *look
  Power:
    method: power
    text: &method |
      Roll **$dice + skill** against the **$path** Path, as often as you dare. First you may play one card free, if it names this roll.†

      Changing Method discards your played cards.
  Complexity: {method: complexity, text: *method}
  Disable: {method: disable, text: *method}
  Reflex: {method: reflex, text: *method}
  Will: {method: will, text: *method}
  Shaken:
    subtitle: Marker†
    icon: hazard-sign
    value: −2/−4
    large: $shaken
    caption: next roll
    lasts: Put it back after that roll
    text: |
      Take this when the skill-roll table puts your next roll at a minus.

      Lay it upright for the smaller minus, or sideways for the larger.
    flavor: That was far too close.

types:
  Ranged:
    copies: 2
    type: ranged
    text: &type |
      On a spring, roll to hit, or else targets save.†
  Melee: {copies: 2, type: melee, text: *type}
  Pit: {copies: 2, type: pit, text: *type}
  Magical: {copies: 2, type: magical, text: *type}
  Any Type: {text: *type}
