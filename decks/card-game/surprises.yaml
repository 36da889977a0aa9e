# A side pile, drawn only by Surprise! Every effect here is a house rule.
surprises:
  Second Trap:
    icon: box-trap
    lasts: Discard after that roll
    text: |
      A needle guards this trap. This card is its only Path, with a DC **5 below** the trap’s difficulty.

      The player rolls **$disable** on it now, without the table. On a failure they take **2d6**.†
    flavor: Of course the panel is trapped.
  Silent Alarm:
    icon: ringing-bell
    lasts: Discard when they arrive
    text: Guards arrive after **three more rolls**. The player must then withdraw, or deal with them.†
    flavor: Far away, a small bell trembles.
  Lights Out:
    effect: next roll -2
    icon: moon
    lasts: Discard after that roll
    text: Every flame nearby dies. The next roll is at **-2**.†
    flavor: The corridor breathes out.
  Sealed In:
    effect: sealed in
    icon: gate
    lasts: Stays until the trap is defeated
    text: The way back shuts. The player can’t withdraw until the trap is defeated.†
    flavor: That sound came from behind you.
  Rewound:
    effect: rewound
    icon: backward-time
    lasts: Discard when it re-arms
    text: The first Type to be spent re-arms, once. Its Paths stay as they were.†
    flavor: Why is it still ticking?
  Tenant:
    icon: rat
    lasts: Discard at once
    text: A small, angry creature lives in the works. It comes out now, and bites for **1d6**.†
    flavor: It has had a quiet life until today.
  Wrong Victim:
    icon: backstab
    lasts: Discard after that spring
    text: The next spring hits the companion who is **farthest** from the trap.†
    flavor: You go ahead. I’ll wait back here.
  Hostage Loot:
    icon: open-treasure-chest
    lasts: Discard after that spring
    text: The next spring also destroys **one treasure** nearby. Show the player which.†
    flavor: If I can’t keep it, no one will.
  Maker’s Mark:
    effect: take option
    icon: wax-seal
    lasts: Discard at once
    text: Give a clue to who built the trap. The player takes an **Option**.†
    flavor: Pride has undone many a locksmith.
  Countdown:
    effect: countdown 4
    icon: hourglass
    lasts: Discard when it springs
    text: Put a d6 on this card, showing **4**. Lower it after each roll. If it runs out before this Type is defeated, the trap springs.†
    flavor: Somewhere, sand begins to run.
  Caught Fast:
    effect: caught fast
    icon: manacles
    lasts: Discard at the next pass
    text: A cuff snaps shut on the character’s wrist. They can’t change Method or withdraw until they pass a roll.†
    flavor: It seems to want you to stay.
  Rising Water:
    effect: rising water -2
    icon: drowning
    lasts: Stays until the trap is over
    text: The room starts to flood. After **three more rolls**, every roll is at **-2**.†
    flavor: Your boots were dry a moment ago.
  Sleight of Hand:
    effect: sleight of hand
    icon: magnet
    lasts: Discard at once
    text: The works swallow something. The player discards one Option in play, or else one from hand.†
    flavor: You were holding it just now.
  Last Victim:
    effect: last victim
    icon: skull-crossed-bones
    lasts: Discard at once
    text: A skeleton lies in the works, still holding its notes. Turn one hidden slot of this Type. If it is Vacant, you draw no card.†
    flavor: The last line reads, “Not the left one.”
  Shared Spring:
    effect: shared spring
    icon: clockwork
    lasts: Discard after that spring
    text: At the next spring, a second Type that is not yet defeated springs too. If there is none, this Type strikes twice.†
    flavor: One chain runs to both walls.
  Running Commentary:
    effect: running commentary
    icon: gargoyle
    lasts: Stays until the trap is over
    text: A carved face wakes and mocks the work. Whenever the player rerolls, you take one more card.†
    flavor: Oh, I wouldn’t touch that.
  Misfire:
    effect: misfire
    icon: smoke-bomb
    lasts: Discard after that spring
    text: The next spring deals **half damage**, and jolts the works loose. The player then exposes one card.†
    flavor: It has waited too long for this.
  Company:
    effect: company +3
    icon: goblin-head
    lasts: Stays until they leave
    text: A rival looter turns up. For a share of the treasure, they count as **Aid +3**. If refused, they meddle, and you take two cards.†
    flavor: You’re doing that wrong, you know.
