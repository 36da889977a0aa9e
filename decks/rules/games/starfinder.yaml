# ../stat-block.yaml says what each key is for.
name: Starfinder
spellings: [starfinder1, starfinder1e, sf1, sf1e, sfrpg]
keys: {init: initiative}
stock_actions: [Initial Effect, Secondary Effect]
is_d20: yes
has_cr: yes
labels: {detect: Perception, disarm: Disable, text: Effect, initiative: Init, eac: EAC, kac: KAC}
skills:
  disarm: [Engineering, Computers, Mysticism]
large_defenses: [eac, kac, ac, fort, ref, will, hardness, hp]
play: [traits, detect, disarm, trigger, initiative, duration, defenses, numbers, text, outcomes,
       stock_actions, actions, routine, countermeasures, bypass, reset]
