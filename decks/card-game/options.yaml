# The player's rewards.
options:
  Clarity:
    effect: clarity
    method: search
    values: &plus +1, +2, +3, +5
    caption: to $method
    lasts: Discard after that roll
    text: Add **$value** to **$method**. Once that is over, add it to your next roll instead.†
    flavor: Slow down. Look again.
  Force:
    effect: bonus
    method: power
    values: *plus
    caption: to $method
    text: &bonus Add **$value** to **$method**, and to any other roll named below.† Your bonuses total $limit at most.†
    flavor: Lift with the legs.
  Insight:
    effect: bonus
    method: complexity
    values: *plus
    caption: to $method
    text: *bonus
    flavor: So that is what the chain is for.
  Dexterity:
    effect: bonus
    method: disable
    values: *plus
    caption: to $method
    text: *bonus
    flavor: Breathe out, then turn.
  Reflexes:
    effect: bonus
    method: reflex
    values: *plus
    caption: to $method
    text: *bonus
    flavor: Your feet knew before you did.
  Serendipity:
    effect: bonus
    method: will
    values: *plus
    caption: to $method
    text: *bonus
    flavor: You could not say how you knew.
  Tools:
    effect: tools
    values: *plus
    caption: to rolls
    icon: toolbox
    text: Add **$value** to the rolls named below. Cancels **Requires Tools**. Your bonuses total $limit at most.†
    flavor: A mirror, a wedge and a bent spoon.
  Aid:
    effect: aid
    values: *plus
    caption: to rolls
    icon: three-friends
    text: Add **$value** to the rolls named below. Cancels **Requires Aid**. Your bonuses total $limit at most.†
    flavor: Hold this, and do not sneeze.
  Trigger Mod:
    effect: trigger mod
    values: -1, -2, -3, -5
    caption: to trigger
    icon: lever
    lasts: Discard after the trigger roll
    text: The next trigger roll is at **$value**. Your Trigger Mods total $limit at most.†
    flavor: A coin under the pressure plate.
  Synergy:
    effect: synergy
    copies: 2
    icon: linked-rings
    lasts: Discard at once
    text: |
      If you change Method now, keep your played cards. The GM’s stay where they are.

      Either way, add **+2** to your next roll.†
    flavor: None of it was wasted after all.
  Creativity:
    effect: creativity
    icon: light-bulb
    lasts: Discard at once
    text: |
      A Vacant becomes a Path, face up and with no stack.† Pick one that has left play, or have the GM find one.

      Beating it also beats one other face-up Path.†
    flavor: The builder never thought of a goat.
  Defeat:
    effect: defeat
    copies: 3
    icon: laurel-crown
    lasts: Discard at once
    text: Beat your Path if its stack is all exposed. Played before a roll, it spares you that roll.†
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
