card: mini
backs: none
language: de
cards:
  Mehl: Es staubt.
  Korn: Es rieselt.
