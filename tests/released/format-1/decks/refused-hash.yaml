cards:
  Tag:
    text: Mark it #cursed and move on.
