title: Every Option
credit: Nobody & Daughters
language: de
paper: letter
card: bridge
backs: short-edge
offset: 0.5,-1
margin: 5,5,17,5
gap: 2
bleed: 1.5
marks: lines
theme: low-ink
blanks: yes
cards: [Mehl]
