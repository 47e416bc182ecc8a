name: Clan Ninja
icon: running-ninja
face: costume-19
order: 7
impulse: To die for the master, one at a time.
text: The more of them there are, the less each one matters.
attack: 2
moves:
  - Drop from the rafters
  - Surround someone, then wait their turn
