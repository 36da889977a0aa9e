title: Spell Cards
template: spell.html
stylesheet: spell.css
cards:
  Grease:
    subtitle: Conjuration
    icon: sticky-boot
    color: "#7a5c12"
    extra: {level: 1}
    text: A 10-ft square of floor turns slick. Anyone who crosses it must **balance** or fall.
    back: Spells
  Glyph of Frost:
    subtitle: Abjuration
    icon: snowflake-2
    color: "#1f5a96"
    extra: {level: 3}
    text: |
      Trace a glyph on a door. When it is opened, all within 10 ft take :snowflake-2: **4d6** cold.

      - The glyph lasts until it fires.
      - A password lets a friend by.
    back: Spells
