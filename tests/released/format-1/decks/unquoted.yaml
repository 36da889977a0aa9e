cards:
  Room #3:
    text: The key is in Room #4.
    color: #ff0000
  Sign:
    text: Warning: the floor is wet.
  Whisper:
    text: *Softly* now.
  Shout:
    text: **Run** at once.
  Cry:
    text: "Halt!" it cries
  Remark:
    text: Only this prints.  # and not this
