title: Café Cellar
cards:
  Crème Brûlée:
    text: It’s worth £3 – señor Müller says so.
