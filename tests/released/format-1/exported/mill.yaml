title: Mill
cards:
  Oats: A bag.
  Rye: A sack.
  Salt: A pinch.
  Yeast: A crumb.
