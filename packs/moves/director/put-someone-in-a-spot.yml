name: Put someone in a spot
icon: wolf-trap
order: 4
category: director
text: Land a hero in outrageous trouble, then add crocodiles. The point is a great escape, not a corpse.
ideas:
  - text: "{hero}'s mistake leaves {bond} right in the line of fire."
    stats: [muscles, agility]
  - text: "{lover} walks in at the worst possible moment."
  - text: "Everyone turns to look at {hero}, and nobody is smiling."
    stats: [magnetism, drama, swagger]
