title: Blocks
template: blocks.html
cards:
  Scoop: {subtitle: Tool, image: art.png, text: It is tin., extra: {cost: 3}}
