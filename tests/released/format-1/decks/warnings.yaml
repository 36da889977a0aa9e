cards:
  Blank Cheque: {caption: gold}
traps:
  Thin: {type: pit, difficulty: 20, conceal: 20, bypass: 10, bypass guard: Nobody, trigger: 25, paths: [force]}
  Allowed: {type: pit, difficulty: 20, conceal: 20, paths: [force], allow: [thin-trap]}
tables:
  Far: {roll: d4, 1-2: Near., 3-6: Far.}
