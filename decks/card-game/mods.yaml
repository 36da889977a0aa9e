# Changes to the trap's numbers. Plus is the GM's, and minus the player's.
mods:
  - name: Any DC
    effect: dc
    values: &plus +1, +2, +3, +5
    caption: to one DC
    icon: upgrade
    text: Choose any one of the trap’s DCs, and raise it by **$amount**. No DC rises by more than $limit in all.†
    flavor: No expense was spared.
  - name: Spot DC
    method: spot
    text: &harder-look Raise the DC of **$method** by **$amount**, until $search is over. No DC rises by more than $limit in all.†
    <<: &harder
      effect: dc
      values: *plus
      caption: to the DC
      text: Raise the DC of **$method** by **$amount**. No DC rises by more than $limit in all.†
    flavor: The dust was brushed back over it.
  - {name: Search DC, method: search, text: *harder-look, <<: *harder, flavor: The seam is finer than a hair.}
  - {name: Power DC, method: power, <<: *harder, flavor: It only looks like wood.}
  - {name: Complexity DC, method: complexity, <<: *harder, flavor: Half of these parts are decoys.}
  - {name: Disable DC, method: disable, <<: *harder, flavor: The catch is just out of reach.}
  - {name: Reflex DC, method: reflex, <<: *harder, flavor: There is no rhythm to it.}
  - {name: Will DC, method: will, <<: *harder, flavor: It does not want to be known.}
  - name: Requires Tools
    effect: requires tools
    values: 1, 2, 3, 5
    caption: harder
    icon: toolbox
    text: Rolls are **$amount** harder unless the player has a **Tools** Option in play. No DC rises by more than $limit in all.†
    flavor: No fingernail will turn this screw.
  - name: Requires Aid
    effect: requires aid
    values: 1, 2, 3, 5
    caption: harder
    icon: three-friends
    text: Rolls are **$amount** harder unless the player has an **Aid** Option in play. No DC rises by more than $limit in all.†
    flavor: Two levers, ten feet apart.
  - name: To Hit
    values: *plus
    caption: to hit
    icon: archery-target
    text: When this Type springs, add **$value** to its attack rolls, or else to its save DC.†
    flavor: Aimed where a thief would kneel.
  - name: Targets
    values:
      +1: {text: "When this Type springs, it strikes **1** more target.", caption: target}
      +2:
      +3:
      all: {text: "When this Type springs, it strikes **everyone** in range."}
    caption: targets
    icon: multiple-targets
    text: When this Type springs, it strikes **$amount** more targets.
    flavor: It was built with parties in mind.
  - name: Area
    values: *plus
    caption: to the area
    icon: expand
    text: This Type’s area reaches **$amount** farther, counted in squares of 5 ft.†
    flavor: Standing back will not be enough.
  - name: Damage Dice
    values: *plus
    unit: d6
    caption: damage
    icon: rolling-dices
    text: When this Type springs, add **${amount}d6** to its damage.
    flavor: Someone has been sharpening it.
  - name: Damage Die Size
    value: +1
    caption: step up
    icon: d12
    text: This Type’s damage dice go **one step up**, along d4, d6, d8, d10, d12.
    flavor: The same design, in a larger size.
  - name: Flat Damage
    value: +10
    caption: damage
    icon: broken-heart
    text: When this Type springs, add **$amount** to its damage.
    flavor: Subtlety cost extra.
  - name: Damage Type
    values:
      acid: {icon: acid, flavor: The floor here is oddly pitted.}
      cold: {icon: snowflake-2, flavor: Your breath hangs over the keyhole.}
      electricity: {icon: lightning-trio, flavor: The hair on your arms stands up.}
      fire: {icon: flame, flavor: It smells of lamp oil.}
      force: {icon: magic-palm, flavor: The air is pushing back.}
      poison: {icon: poison-bottle, flavor: Something green beads on the tip.}
      sonic: {icon: sonic-boom, flavor: Every bottle in the room is cracked.}
      slashing: {icon: scythe, flavor: A thin groove runs along both walls.}
      smashing: {icon: hammer-drop, flavor: The last one here is very flat.}
      stabbing: {icon: spear-hook, flavor: "So many small, neat holes."}
    caption: damage
    text: This Type’s damage is **$value** too, as well as any kind that it had.
  - name: Activation Speed
    values: *plus
    caption: DC to avoid
    icon: stopwatch
    text: When this Type springs, the DC to save against it is **$amount** higher.†
    flavor: The click and the blow come together.
  - name: Path Defeat
    effect: path defeat
    values: *plus
    caption: DC to finish
    icon: padlock
    text: Once a Path’s stack is empty, its DC is **$amount** higher.† No DC rises by more than $limit in all.†
    flavor: The last pin is always the worst.
  - name: Surprise!
    effect: surprise
    copies: 3
    icon: surprised
    lasts: Discard at once
    text: Draw a card from the **Surprise** pile and play it now, or invent a surprise of your own.
    flavor: Did you think that was all it did?

  - name: Spot DC
    method: spot
    text: &easier-look Lower the DC of **$method** by **$amount**, until $search is over.
    <<: &easier
      effect: dc
      values: &minus -1, -2, -3, -5
      caption: to the DC
      text: Lower the DC of **$method** by **$amount**.
    flavor: One flagstone is cleaner than the rest.
  - {name: Search DC, method: search, text: *easier-look, <<: *easier, flavor: A draught gives the seam away.}
  - {name: Power DC, method: power, <<: *easier, flavor: The mortar has turned to sand.}
  - {name: Complexity DC, method: complexity, <<: *easier, flavor: You have met this design before.}
  - {name: Disable DC, method: disable, <<: *easier, flavor: Someone left the panel loose.}
  - {name: Reflex DC, method: reflex, <<: *easier, flavor: It creaks before it moves.}
  - {name: Will DC, method: will, <<: *easier, flavor: The ward is old and tired.}
  - name: To Hit
    values: *minus
    caption: to hit
    icon: archery-target
    text: When this Type springs, add **$value** to its attack rolls, or else to its save DC.†
    flavor: You nudge it a little to the left.
  - name: Targets
    side: player
    values:
      -1: {text: "When this Type springs, it strikes **1** target fewer.", caption: target}
      -2:
      -3:
      all: {text: "When this Type springs, it misses **all** its targets.", caption: missed}
    caption: targets
    icon: multiple-targets
    text: When this Type springs, it strikes **$amount** targets fewer.
    flavor: Everybody, back round the corner.
  - name: Area
    values: *minus
    caption: to the area
    icon: contract
    text: This Type’s area reaches **$amount** less far, counted in squares of 5 ft.†
    flavor: A wedge here, a rag stuffed there.
  - name: Damage Dice
    values: *minus
    unit: d6
    caption: damage
    icon: rolling-dices
    text: When this Type springs, take **${amount}d6** off its damage.
    flavor: Nobody has oiled it in a century.
  - name: Damage Die Size
    value: -1
    caption: step down
    icon: d12
    text: This Type’s damage dice go **one step down**, along d12, d10, d8, d6, d4.
    flavor: A cork on every point.
  - name: Activation Speed
    values: *minus
    caption: DC to avoid
    icon: stopwatch
    text: When this Type springs, the DC to save against it is **$amount** lower.†
    flavor: Grit in the gears buys a heartbeat.
  - name: Path Defeat
    effect: path defeat
    values: *minus
    caption: DC to finish
    icon: padlock-open
    text: Once a Path’s stack is empty, its DC is **$amount** lower.†
    flavor: From here it is all downhill.
