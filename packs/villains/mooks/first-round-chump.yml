name: First-Round Chump
icon: boxing-glove
face: costume-21
order: 5
impulse: To make a name in one fight.
text: Has a flashy style and eleven seconds of screen time.
attack: 1
moves:
  - Show off before the bell
  - Charge in wide open
