# ../stat-block.yaml says what each key is for.
name: d20 3.5
spellings: [35, 35e, dd35, dd35e, dnd35, dnd35e, srd35]
is_d20: yes
has_cr: yes
labels: {detect: Search, disarm: Disable Device, text: Effect}
play: [traits, trigger, initiative, duration, reset, bypass, numbers, text, outcomes, actions,
       routine, stock_actions, detect, disarm, defenses, countermeasures]
