cards:
  Note:
    text: |
      One line.

      Another.
    copies: 2
