system: 2d10
traps:
  Wire: TN 10/TN 11; +1 Wire (1)
