# The card game's rules in words, for the reference sheets and the rulebook.
# A $name is filled in from the deck's rules: see `Rules.variables`.

# A house table may have no row that allows a reroll, or none that defeats the trap.
skill_roll_note: A tie passes. The GM acts first.†
reroll_note: A failed reroll has no result.†
defeat_note: $spot and $search can’t defeat a trap, so use the row above.†

actions:
  Take: Draw a card.
  Play: Play one card from your hand.
  Expose: Turn one Type, one slot of the current Type, or the top card of the current stack.

order_of_play:
  Lay the trap: Lay $concealment face up, and write its DC below. Each Type goes face down on a mat. Fill its five slots face down, with a Path where the trap’s card has a DC and a Vacant elsewhere.
  Deal: Shuffle Features and GM Mods as the GM’s deck, Options as the player’s, and Surprises apart. The GM draws one card for each full $percard of difficulty. The player draws one.
  $spot, then $search: The GM reads out the italics on the trap’s back. The player rolls each once against the $concealment DC, as in step 7. A pass also earns the trap’s Clue.†
  Show a Type: The player picks one of the exposed Types to work on. If none is exposed, the GM picks one, turns it and draws a card.
  Pick a Method: If its slot is face down, turn it now.† If that is Vacant, it leaves play, the GM draws a card† and the player picks again.
  Stack: When a Path is first turned, the GM writes its DC on the mat, and may put any cards from hand face down under it.
  Roll: The player may play one card free,† then rolls $dice + skill against the Path’s DC. Apply the skill-roll table, and roll again or change Method. A change discards the player’s played cards.
  Beat the Path: With its stack empty, one more expose earned with that Method beats the Path.†
  Defeat the Type: "In the *quick game*,† one beaten Path is enough. In the *full game*, every slot must be turned and every Path beaten. Then show the next Type; the GM draws no card for it."
  The end: The player wins by defeating every Type, on “Trap defeated”, or by the Bypass. It also ends, with no win, when all Types are gone but one was spent, or the player withdraws.†
order_if_no_row_defeats:
  The end: The player wins by defeating every Type, or by the Bypass. It also ends, with no win, when all Types are gone but one was spent, or the player withdraws.†

gm_reminders:
  Stacks: A stacked card acts when it is exposed, whatever the roll; discard it if it can’t apply. An exposed Trigger waits for a failure, and then costs no action. Roll only one Trigger for each failure.†
  Limits: The GM’s hand holds $hand.† The rises of one DC, the player’s bonuses and each side’s Trigger Mods each total $limit at most; ignore any more.† Reshuffle a deck that runs out.†
  Bypass: A $search total that reaches the Bypass finds a safe way past. One character rolls; others help through Aid.†
  New Paths: Only the GM may look at the unused Paths and Vacants.† One that a card adds has the difficulty as its DC, unless the trap’s card gives another.†

player_turn:
  Look: Draw one card. Roll **$spot**, then **$search**, once each against the $concealment DC. A high $search may find a safe way past.
  Pick a Method: Pick an exposed Type, or the GM shows one. Your Method’s slot is turned.† A *Vacant* is no way in, so the GM draws a card† and you pick again. The GM may stack cards under a *Path*.
  Roll: First you may play one card **free**, if it names this roll.† Roll $dice + skill against the Path’s DC, and read the table. Changing Method discards your played cards.
  Beat the Path: Expose its stack card by card, then earn one more expose with that Method.† Each card acts as it is turned, and a *Trigger* may spring the trap when you fail.†
  Win: "Defeat every Type: beat one of its Paths in the quick game,† or turn all its slots and beat all its Paths in the full one. You may withdraw at any time.†"
player_note: A bonus helps every roll that it names, up to $limit in all.† A card named in no row may follow any roll.†

springs:
  Which Type: Turn and resolve the current Type, or else the first on the trap’s card.
  Who is struck: Its Area says who, counted from whoever rolled. No one beyond its Range is struck.
  With a To hit: Roll $dice + To hit against each target’s Armor Class. A hit deals the Damage, and then any Save is rolled.
  With none: Each target saves, for half damage or to keep out of a pit. Roll Will against a Magical Type, and Reflex against the rest.
  Afterwards: "*One time* is now spent, *charged* loses a charge, and *repeated* plays on. Whoever fell into a pit climbs out and goes on."
  Blanks: The Save is the difficulty, and the Damage is 1d6 for each full $perdie of it. The Trigger rating is $rating. It is short, single and one time.
spring_in_short: Roll $dice + To hit against each target’s Armor Class, and a hit deals the Damage. With no To hit, each target saves. The Area is counted from whoever rolled, and ends at the Range.

# Plus is the GM's, and minus the player's (ruling R18).
mods_and_options:
  - {mod: "$spot, $search, $power, $complexity, $disable, $reflex or $will DC", values: "1, 2, 3, 5", gm: Raises that DC., player: Lowers that DC.}
  - {mod: Path Defeat, values: "1, 2, 3, 5", gm: Raises a Path’s DC once its stack is empty.†, player: Lowers it then.†}
  - {mod: Tools, values: "1, 2, 3, 5", gm: "Requires Tools: rolls are that much harder without Tools.", player: "A bonus, which also cancels Requires Tools."}
  - {mod: Aid, values: "1, 2, 3, 5", gm: "Requires Aid: rolls are that much harder without Aid.", player: "A bonus, which also cancels Requires Aid."}
  - {mod: Trigger roll, values: $rating+ or the trap’s rating, gm: "After a failure, roll $dice to spring the trap."}
  - {mod: Activation Trigger (Trigger Mod), values: "1, 2, 3, 5", gm: Adds to the next trigger roll., player: Subtracts from it.}
  - {mod: To Hit, values: "1, 2, 3, 5", gm: "Adds to a spring’s attack roll, or else to its save DC.†", player: Subtracts from it.}
  - {mod: Activation Speed, values: "1, 2, 3, 5", gm: Raises the DC to save.†, player: Lowers it.†}
  - {mod: Targets, values: "1, 2, 3, all", gm: A spring strikes that many more., player: It strikes that many fewer.}
  - {mod: Area, values: "1, 2, 3, 5", gm: It reaches that many 5-ft squares farther.†, player: It reaches that much less far.†}
  - {mod: Damage Dice, values: "1, 2, 3, 5 d6", gm: Adds those dice to the damage., player: Takes them off.}
  - {mod: Damage Die Size, values: one step, gm: "Its dice go up, as from d6 to d8.", player: Its dice go down.}
  - {mod: Damage Type, values: ten kinds, gm: "Adds a kind, such as fire, to the damage."}
  - {mod: Surprise!, gm: "Draw a Surprise, or invent one, such as another trap."}
  - {mod: Synergy, player: Change Method and keep your played cards.}
  - {mod: Creativity, player: A Vacant becomes a new Path.†}
