# ../stat-block.yaml says what each key is for.
name: 5e
spellings: [dd5e, dnd5e, dd5, dnd5, 55e, dd55e, dnd55e, 5e2014, 5e2024, dd2024, dnd2024, srd51, srd52,
            ddsrd51, ddsrd52, fifthedition, 5thedition, dd5thedition, dungeonsdragons5e]
keys: {severity: rating, threat: rating, levels: level}
stock_actions: [Active Elements, Dynamic Elements, Constant Elements]
is_d20: yes
after_label: .
labels: {text: Effect, routine: Each Round}
skills:
  detect: [Perception, Investigation, Arcana, Religion, Nature, Survival]
  disarm: [Thieves’ Tools, Sleight of Hand, Arcana, Athletics, Religion]
play: [traits, trigger, initiative, duration, numbers, text, outcomes, actions, routine,
       stock_actions, detect, disarm, countermeasures, defenses, reset, bypass]

# This work includes material taken from the System Reference Document 5.1 ("SRD 5.1") by Wizards of
# the Coast LLC and available at https://dnd.wizards.com/resources/systems-reference-document. The
# SRD 5.1 is licensed under the Creative Commons Attribution 4.0 International License available at
# https://creativecommons.org/licenses/by/4.0/legalcode. Its two tables for traps are one here.
guidance:
  columns: [save setback, save dangerous, save deadly, attack setback, attack dangerous,
            attack deadly, damage setback, damage dangerous, damage deadly]
  levels:
    1-4:   [10-11, 12-15, 16-20, 3-5, 6-8, 9-12,  1d10,  2d10,  4d10]
    5-10:  [10-11, 12-15, 16-20, 3-5, 6-8, 9-12,  2d10,  4d10, 10d10]
    11-16: [10-11, 12-15, 16-20, 3-5, 6-8, 9-12,  4d10, 10d10, 18d10]
    17-20: [10-11, 12-15, 16-20, 3-5, 6-8, 9-12, 10d10, 18d10, 24d10]
