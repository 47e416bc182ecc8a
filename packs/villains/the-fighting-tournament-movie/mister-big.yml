name: Mister Big
icon: cigar
face: costume-13
order: 1
impulse: To sit at the top and never lose their grip.
text: Owns the ring, the judges and the island they're on.
moves:
  - Throw cash and connections at a problem
  - Withdraw behind the compound walls
  - Break out weapons meant for an army
  - Snap their fingers for the bodyguards
  - Rewrite the rules between rounds
  - Disqualify a fighter
  - Take off the jacket and turn out to be a master
