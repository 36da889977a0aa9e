cards:
  “Red Door”:
    color: “#aa2200”
    icon: ‘key’
    copies: “2”
    text: It sticks.
