# ../stat-block.yaml says what each key is for.
name: Pathfinder 2e
spellings: [pathfinder2, pf2, pf2e, p2e, pathfindersecondedition, pathfinder2ndedition,
            pathfinder2eremaster, pathfinderremaster]
keys: {stealth: detect, stealth_dc: detect, hazard: level}
stock_actions: [Melee, Ranged]
is_d20: yes
labels: {detect: Stealth, disarm: Disable, text: Effect, save: Saving Throw}
level: Hazard $level
levels: Hazard $level
complexity: {simple: Simple, complex: Complex}
skills:
  disarm: [Acrobatics, Arcana, Athletics, Crafting, Deception, Diplomacy, Intimidation, Medicine,
           Nature, Occultism, Performance, Religion, Society, Survival, Thievery]
rolls: {detect: Perception}
glyphs: {1: one-action, 2: two-actions, 3: three-actions, reaction: reaction, free: free-action}
play: [traits, defenses, detect, disarm, countermeasures, initiative, trigger, duration, numbers,
       text, outcomes, actions, routine, stock_actions, reset, bypass]

# The figures under `guidance` are Open Game Content, used under the Open Game License 1.0a. They
# are from "Building Hazards" in the Pathfinder Gamemastery Guide, copyright 2020 Paizo Inc., by way
# of a community transcription. CREDITS.md has the full notice.
guidance:
  columns: [dc extreme, dc high, dc low, attack simple, attack complex, damage simple,
            damage complex, save extreme, save high, ac high, hardness usual, hp usual]
  levels:
    -1: [18, 15, 11-12, +10,  +8,   2d4+1,   1d4+1, 19, 16, 15,   2-4,   11-13]
    0:  [19, 16, 12-13, +11,  +8,   2d6+3,   1d6+2, 19, 16, 16,   3-5,   15-17]
    1:  [20, 17, 13-14, +13,  +9,   2d6+5,   1d6+3, 20, 17, 16,   5-7,   23-25]
    2:  [21, 18, 14-15, +14, +11,  2d10+7,  1d10+4, 22, 18, 18,   7-9,   30-34]
    3:  [23, 20, 15-17, +16, +12, 2d10+13,  1d10+6, 23, 20, 19, 10-12,   42-46]
    4:  [25, 22, 17-18, +17, +14,  4d8+10,   2d8+5, 25, 21, 21, 11-13,   46-50]
    5:  [26, 23, 18-20, +19, +15,  4d8+14,   2d8+7, 26, 22, 22, 12-14,   50-54]
    6:  [28, 25, 19-21, +20, +17,  4d8+18,   2d8+9, 27, 24, 24, 13-15,   54-58]
    7:  [30, 27, 21-23, +22, +18, 4d10+18,  2d10+9, 29, 25, 25, 14-16,   58-62]
    8:  [31, 28, 22-24, +23, +20, 4d10+22, 2d10+11, 30, 26, 27, 15-17,   62-66]
    9:  [33, 30, 23-26, +25, +21, 4d10+26, 2d10+13, 32, 28, 28, 16-18,   66-70]
    10: [35, 32, 25-27, +26, +23, 4d12+26, 2d12+13, 33, 29, 30, 17-19,   70-74]
    11: [36, 33, 26-29, +28, +24, 4d12+30, 2d12+15, 34, 30, 31, 19-21,   78-82]
    12: [38, 35, 27-30, +29, +26, 6d10+27, 3d10+14, 36, 32, 33, 20-22,   82-86]
    13: [40, 37, 29-32, +31, +27, 6d10+31, 3d10+16, 37, 33, 34, 21-23,   86-90]
    14: [41, 38, 30-33, +32, +29, 6d10+35, 3d10+18, 39, 34, 36, 22-24,   90-94]
    15: [43, 40, 31-35, +34, +30, 6d12+33, 3d12+17, 40, 36, 37, 23-25,   94-98]
    16: [45, 42, 33-36, +35, +32, 6d12+35, 3d12+18, 41, 37, 39, 25-27, 101-107]
    17: [46, 43, 34-38, +37, +33, 6d12+37, 3d12+19, 43, 38, 40, 27-29, 109-115]
    18: [48, 45, 35-39, +38, +35, 6d12+41, 3d12+20, 44, 40, 42, 29-31, 117-123]
    19: [50, 47, 37-41, +40, +36, 8d10+40, 4d10+20, 46, 41, 43, 31-33, 125-131]
    20: [51, 48, 38-42, +41, +38, 8d10+44, 4d10+22, 47, 42, 45, 33-35, 133-139]
    21: [53, 50, 39-44, +43, +39, 8d10+48, 4d10+24, 48, 44, 46, 36-38, 144-152]
    22: [55, 52, 41-45, +44, +41, 8d10+52, 4d10+26, 50, 45, 48, 39-41, 156-164]
    23: [56, 53, 42-46, +46, +42, 8d12+48, 4d12+24, 51, 46, 49, 44-46, 168-176]
    24: [58, 55, 43-48, +47, +44, 8d12+52, 4d12+26, 52, 48, 51, 46-50, 180-188]
