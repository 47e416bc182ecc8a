name: Darwinist
icon: dna1
face: costume-12
order: 3
impulse: To weed out the feeble and find the finest.
text: To them the tournament is an experiment, and mercy spoils the data.
moves:
  - Change the terms of the contest
  - Read someone like a book
  - Keep the real purpose hidden
  - Name the strongest, and have all believe it
  - Wave the bodyguards forward
  - Step down and fight with unsuspected skill
  - Condemn the loser of a bout to die
