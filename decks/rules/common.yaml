# What every system shares.

# Of a card or a table that states none.
color: "#2b2622"

# The backs. Every card of a pile has the same one, so a back gives nothing away.
piles:
  path: {title: Path, icon: maze, color: "#8a5a00"}
  type: {title: Type, icon: mantrap, color: "#44536b"}
  game master: {title: Game Master, icon: gears, color: "#7d1f2e"}
  player: {title: Player, icon: clover, color: "#1d626d"}
  plain: {title: "", icon: wolf-trap, color: "#5b4a36"}
  (handout): {title: "", icon: candle-light, color: "#44536b"}  # its front has the same icon and colour
