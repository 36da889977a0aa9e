# ../stat-block.yaml says what each key is for.
name: Pathfinder 1e
spellings: [pathfinder, pathfinder1, pf1, pf1e, pathfinderfirstedition, pathfinder1stedition]
is_d20: yes
has_cr: yes
labels: {detect: Perception, disarm: Disable Device, text: Effect, initiative: Init}
play: [traits, detect, disarm, trigger, initiative, duration, reset, bypass, numbers, text, outcomes,
       actions, routine, stock_actions, defenses, countermeasures]
