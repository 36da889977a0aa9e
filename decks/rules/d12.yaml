# The d12 system's rules, and its reference sheet. A † marks a house rule.
name: d12 Traps
subtitle: Finding, spotting and disarming
icon: d12
color: "#6b3a1e"
numbered: Running a trap
sections:
  Running a trap:
    Find it: Roll **2d12** on one of the two tables below.
    Spot it: Roll a **d12**.† The trap is spotted on its *spot* number or more.
    Disarm it: Roll a **d12**.† It needs the *disarm* number or more, unless that is *none*.
    Spring it: Apply the effect on its card, and roll its sub-table if it has one.
  Reading a card:
    Dice: "**DD** is damage dice, so 3DD is three of them. A roll with no die named is on a d12.†"
    Skills: "**WS** is weapon skill, and **BS** is bow skill."
# A trap's page explains those of these that its text uses.
terms:
  DD: DD is damage dice.
  WS: WS is weapon skill.
  BS: BS is bow skill.
