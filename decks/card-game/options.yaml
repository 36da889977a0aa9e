# The player's rewards.
options:
  Clarity:
    effect: clarity
    method: search
    values: &plus +1, +2, +3, +5
    caption: to Search
    text: Add **$value** to **Search**. It is free to play just before that roll.†
    flavor: Slow down. Look again.
  Force:
    effect: bonus
    method: power
    values: *plus
    caption: to Power
    text: &bonus Add **$value** to your **$method** rolls. Your bonuses total 5 at most.†
    flavor: Lift with the legs.
  Insight:
    effect: bonus
    method: complexity
    values: *plus
    caption: to Complexity
    text: *bonus
    flavor: So that is what the chain is for.
  Dexterity:
    effect: bonus
    method: disable
    values: *plus
    caption: to Disable
    text: *bonus
    flavor: Breathe out, then turn.
  Reflexes:
    effect: bonus
    method: reflex
    values: *plus
    caption: to Reflex
    text: *bonus
    flavor: Your feet knew before you did.
  Serendipity:
    effect: bonus
    method: will
    values: *plus
    caption: to Will
    text: *bonus
    flavor: You could not say how you knew.
  Tools:
    effect: tools
    values: *plus
    caption: to rolls
    icon: toolbox
    text: Add **$value** to any roll that is marked below. Cancels **Requires Tools**. Your bonuses total 5 at most.†
    flavor: A mirror, a wedge and a bent spoon.
  Aid:
    effect: aid
    values: *plus
    caption: to rolls
    icon: three-friends
    text: Add **$value** to any roll that is marked below. Cancels **Requires Aid**. Your bonuses total 5 at most.†
    flavor: Hold this, and do not sneeze.
  Trigger Mod:
    effect: trigger mod
    values: -1, -2, -3, -5
    caption: to trigger
    icon: lever
    lasts: Discard after that roll
    text: The next trigger roll is at **$value**. Your Trigger Mods total 5 at most.†
    flavor: A coin under the pressure plate.
  Synergy:
    effect: synergy
    copies: 2
    icon: linked-rings
    lasts: Discard at once
    text: Change Method and keep your played cards. The GM’s cards stay behind.
    flavor: None of it was wasted after all.
  Creativity:
    effect: creativity
    icon: light-bulb
    lasts: Discard at once
    text: Choose a Vacant slot, hidden or already removed. It becomes a Path.
    flavor: The builder never thought of a goat.
  Defeat:
    effect: defeat
    copies: 3
    icon: laurel-crown
    lasts: Discard at once
    text: Beat a Path whose stack is all exposed, without the last expose.†
    flavor: One small click, and then silence.
  Lucky Break:
    effect: lucky break
    copies: 2
    icon: horseshoe
    lasts: Discard at once
    text: Discard one Feature or Mod that is in play.
    flavor: Rust got here before you did.
  Rethink:
    effect: rethink
    icon: cycle
    lasts: Discard at once
    text: Discard this with any other cards from your hand. Draw as many as you discarded, this one included.†
    flavor: Put it all down and start again.
