name: Machine Gunner
icon: machine-gun
face: costume-24
order: 11
impulse: To keep your heads down.
text: Dug in behind sandbags with belts to spare.
attack: 3
moves:
  - Pin the squad in the open
  - Chew their cover to splinters
