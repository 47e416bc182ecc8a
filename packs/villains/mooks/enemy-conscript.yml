name: Enemy Conscript
icon: stahlhelm
face: costume-20
order: 10
impulse: To hold the line and get home.
text: Stands remarkably close to the fuel drums.
attack: 2
moves:
  - Sound the alarm
  - Pour out of the barracks
