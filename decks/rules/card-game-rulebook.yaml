# What only the rulebook says. Its rules come from card-game.yaml and card-game-words.yaml.
# A card is named by its group and its label.

in_short: >-
  One player takes a trap apart, roll by roll, while the Game Master fights back with cards. Good
  rolls uncover the ways in, and bad rolls fill the GM’s hand until the trap springs. Defeat every
  part of it, and try to stay in one piece.

you_need: >-
  Two people play: the Game Master (GM) and one player. You need the starter deck, a trap’s card,
  the mats, a pencil and dice ($dice, and d6 for damage). The player uses a character from your own game.
  With none at hand, take +$skill on every roll, Armor Class $armor and $health hit points.
reading_cards: >-
  A *DC* is the total that a roll must reach. A card is played face up. Its foot says with which rolls,
  and how long it stays. A † marks a house rule; the last page lists them.

components:
  path: The ways to beat a Type. A Vacant is no way, and $concealment hides the trap.
  type: The parts of a trap, such as a blade. Fill one in from the trap’s card, and keep it.
  method: Seven ways to roll, and a marker. *Earns* and *Risks* are the cards that may follow.
  option: The player’s deck, of bonuses and tricks.
  feature: Half of the GM’s deck. Its Triggers spring the trap.
  mod: They make a roll harder, or a spring worse.
  surprise: A side pile, drawn only by the card Surprise!
  trap: The GM’s secret notes. Its *difficulty* is in the corner.

# Each of the example's rolls is replayed through the simulator by a test, which also plays the
# 1,000 games behind `won`.
example:
  trap: Spear and Blade
  skill: 5
  armor_class: 15
  hit_points: 30
  won: {quick: 34, full: 2}  # percent
  opening: >-
    This is a quick game against Spear and Blade, which has two Types. The player has +5 in every
    skill. The GM has filled in a Type card for each. The difficulty is 15, so the GM draws three cards and the player one.
  gm_hand: [mod Requires Tools 2, feature Trigger 20, mod To Hit +2]
  player_hand: [option Reflexes +3]
  rolls:
    - method: spot
      total: 16
      dc: 15
      shows: [type Blade]
      text: >-
        The GM may play one card, and plays none. The player may play or expose one, and turns a
        Type at random. It is the **Blade**, so that is the Type to work on.
    - method: search
      total: 14
      dc: 15
      text: >-
        The GM takes a card. The player chooses to reroll, so the GM takes another. A Trigger would
        have been a risk, but the GM saves it.
    - method: search
      total: 20
      dc: 15
      shows: [path Agility]
      text: >-
        That is the reroll. The GM plays nothing. The player exposes the Blade’s **Agility** slot, and finds a Path. The GM writes its DC of
        15 on the mat, and stacks one card face down under it.
    - method: reflex
      total: 18
      dc: 15
      shows: [option Reflexes +3, mod Requires Tools 2]
      text: >-
        The player picks Reflex, plays **Reflexes +3** free, and rolls 10, plus 5, plus 3. The GM
        acts first, and plays **To Hit +2**. The player exposes the stacked card. It is **Requires
        Tools 2**, which raises the DC to 17. One more expose would beat the
        Path.
    - method: reflex
      total: 11
      dc: 17
      shows: [mod To Hit +2, feature Trigger 20]
      text: >-
        The GM may take or play two, and plays a **Trigger**. The Blade’s rating is 11, and the GM
        rolls 13, so **it springs**. Its attack is 9, plus 10, plus 2, which hits Armor Class 15, and 3d6 deals 11 damage. The Blade
        strikes one time, so it is spent, and the GM’s cards on it are discarded. The Spear is
        turned, and the GM’s second action takes a card.
    - method: power
      total: 18
      dc: 12
      shows: [path Vacant, path Force]
      text: >-
        The player first tries Reflex again, but the Spear’s Agility slot is **Vacant**, so the GM
        draws a card. Power finds the **Force** Path, and that change of Method discards Reflexes.
        The GM stacks one card. After the roll the GM plays nothing, and the player exposes it. It is **Side Effect**, and the
        GM says that the plugged horn lets out a blast.
    - method: power
      total: 13
      dc: 12
      shows: [type Spear]
      text: >-
        The GM plays nothing. The stack is empty, so one more expose beats the Path. In the quick
        game, that **defeats the Spear**.
  ending: >-
    No Type is left, so the game is over. The player is through the door, but not unhurt. To win
    outright, defeat every Type before it is spent.

questions:
  Before a Type is turned: The GM’s cards wait for it. A Trigger uses the trap’s first Type.†
  When a Type ends: Discard its stacks and the GM’s cards in play, a waiting Trigger too. The player’s stay until the Method changes. Finish one Type before the next.†
  Playing alone: Ignore any further targets. Aid still works. At 0 hit points, you lose.†

building:
  Choose a difficulty: Take 5 to 10 more than the character’s skill. The grade is only a name for it.
  Hide it: Give it a $concealment DC. If there is a safe way past, give it a Bypass of 15 or more.
  Choose its Types: Each is ranged, melee, pit or magical. Give it a To hit or a Save, Damage, a Range and an Area, and say how often it attacks.
  Give each its Paths: A Type needs at least one, and may have as many as the table allows. A Path’s DC is the difficulty, unless you choose another.†

house_rules_note: The original game leaves some questions open. These answers are our own, and each is marked † where it applies. Change any that your table dislikes.
house_rules:
  The quick game: The original says both that one Path wins and that all must be beaten. Here each is a game of its own.
  Slots and stacks: Slots are named, so a player can pick one that is face down. A stack is made only once, and it takes one more expose to finish a Path.
  The free card: Without it, playing a bonus would cost the action that exposes. For the same reason, a bonus helps every roll that it names.
  Rerolls: A failed reroll costs nothing more, or no one would risk it.
  Triggers: Their values run to 30, so each shifts the Type’s rating by its value less 20.
  Springs: The original gives no distances or saves, and some traps have no damage.
  Limits: Without them, and the right to withdraw, a hard trap might never end.
  Cards: A plus Mod is the GM’s, and a minus the player’s. The Surprises are ours, as is any other effect with a †.
