cards:
  North Gate:
    text: &shut It is shut.
    <<: &gate {icon: gate, copies: 2}
  South Gate: {text: *shut, <<: *gate}
  Notice:
    text: >-
      One long
      line.
