cards:
  Ladle:
    text: It holds 2 pints.
    copies: 2
