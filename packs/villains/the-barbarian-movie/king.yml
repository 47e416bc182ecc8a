name: King
icon: crowned-skull
face: costume-2
order: 2
impulse: To take every land and put its people in chains.
text: One crown was never going to be enough.
moves:
  - Make a show of brute power
  - March out the legions
  - Dispatch handpicked experts
  - Annex another land
  - Rule by decree
  - Call in an oath, or extract a fresh one
