# The d12 system's reference sheet. A † marks a house rule.
name: d12 Traps
subtitle: Finding, spotting and disarming
icon: d12
sections:
  Running a trap:
    Find it: Roll **2d12** on the *Room or Passage* table or the *Chest* table. Both print with the d12 deck.
    Spot it: Roll a **d12**.† The trap is spotted on its *spot* number or more.
    Disarm it: Roll a **d12**.† It is disarmed on its *disarm* number or more. A trap marked *none* can’t be disarmed.
    Spring it: Apply the effect on its card, and roll its sub-table if it has one.
  Reading a card:
    Dice: "**DD** is damage dice, so 3DD is three of them. A roll with no die named is on a d12.†"
    Skills: "**WS** is weapon skill, and **BS** is bow skill."
