# What the trap does to fight back.
features:
  Trigger:
    effect: trigger
    values: 12, 15, 18, 20, 25, 28, 30
    subtitle: Feature · value $value
    large: $shift
    caption: to the rating
    icon: tripwire
    when: Play after any failed roll
    lasts: Discard after that roll
    text: |
      Take the Type’s **Trigger rating $shift**, and roll **$dice**. If the roll reaches that number, the trap springs.†

      If exposed from a stack, this waits face up for the next failure.†
  Trigger Mod:
    effect: trigger mod
    values: +1, +2, +3, +5
    caption: to trigger
    icon: lever
    lasts: Discard after the trigger roll
    text: Add **$value** to the next trigger roll. Your Trigger Mods total $limit at most.†
    flavor: The spring is wound one turn too tight.
  Difficulty:
    effect: dc
    values: +1, +2, +3, +5
    caption: to one DC
    icon: gears
    text: Name a Method, and raise its DC by **$amount**. No DC rises by more than $limit in all.†
    flavor: Behind the gears are smaller gears.
  Extra Path:
    effect: extra path
    copies: 5
    icon: crossroad
    lasts: Stays until the Type ends†
    text: |
      Only while this Type shows no Path. Secretly swap a hidden Vacant for that slot’s Path.

      In the quick game, one more Path must be beaten.†
  Secret:
    effect: secret
    icon: secret-book
    lasts: Discard at once
    text: Put the top card of your deck, unseen, at the bottom of an unbeaten Path’s stack.†
    flavor: Even its builder forgot this part.
  Dead End:
    effect: dead end
    icon: brick-wall
    lasts: Discard at once
    text: Discard every card that the player has played on this Method. They may still roll it.†
    flavor: All that work, and it leads nowhere.
  False Path:
    effect: false path
    icon: duality-mask
    lasts: Discard at once
    text: |
      Move the player’s Path and its stack to a Vacant slot, or swap them with an unbeaten Path. It takes that slot’s kind and DC.†

      The player changes Method, and rolls at once.
  Change of Path:
    effect: change of path
    icon: direction-signs
    lasts: Discard at once
    text: One hidden Vacant becomes a Path, and one hidden Path becomes Vacant. You need one of each.†
    flavor: Deep in the wall, something slides.
  Side Effect:
    icon: smoke-bomb
    lasts: Discard at once
    text: The work itself causes a nuisance now. Choose one, such as noise, smoke or a snapped pick.†
    flavor: It didn’t go off. It just went wrong.
  Collateral Effect:
    icon: falling-rocks
    text: A spring does more than its damage. Choose what, such as a blocked exit or ruined loot.†
    flavor: That pillar was holding something up.
  Magical Effect:
    icon: spell-book
    text: |
      Play this **face down**. A spring also casts a spell of your choice, or deals 2d6 more.†

      The player rolls $search now, without the table. On **25+**, expose and discard this.†
