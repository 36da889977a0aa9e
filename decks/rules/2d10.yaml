# The 2d10 system's rules, and its reference sheet. A † marks a house rule.
name: 2d10 Traps
subtitle: Detecting, disarming and initiative
icon: d10
color: "#27496d"
roll: 2d10
not_searching: 5  # added to the detect number
numbered: When it is triggered
sections:
  Detecting:
    Searching: A character who is searching rolls against the trap’s **detect** number.
    Not searching: Anyone else rolls against that number **plus 5**, so 18 becomes 23. A card shows it as *no search*.
  Disarming:
    Roll: Roll against the **disarm** number. It already allows for how hard the mechanism is to reach.
    Lore: "Boon Points from *Lore: Traps* may be spent on this roll, as a related skill."
  When it is triggered:
    Roll initiative: The trap rolls **2d10** with no modifier. The character rolls as usual, at **-20** if unaware. The character wins a tie.†
    If the character is first: They may cancel an action to take **one action**, which may or may not help. Then the trap takes effect.
    If the trap is first: It takes effect at once.
  Reading a trap:
    The line: "*Name (size): TN detect/TN disarm; attack bonus and attack (base damage); notes.* A size is in feet, and R is a radius."
