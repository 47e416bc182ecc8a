name: Master Ninja
icon: ninja-head
face: costume-14
order: 2
impulse: To stay unseen and prove that no clan kills better.
text: Has been in this room for some time.
moves:
  - Vanish behind a smoke bomb
  - Fake their own death
  - Strike faster than the eye
  - Produce a concealed weapon
  - Become one more face in the street
  - Disclose a secret bond with a hero
  - Demand single combat
