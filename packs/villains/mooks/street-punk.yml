name: Street Punk
icon: bandana
face: costume-26
order: 3
impulse: To look tough in front of the gang.
text: Sleeveless, sneering and holding a switchblade.
attack: 1
moves:
  - Mouth off to a cop
  - Bolt down the alley
