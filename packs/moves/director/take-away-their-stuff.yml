name: Take away their stuff
icon: drop-weapon
order: 11
category: director
text: The gun skids off the roof; the ancestral sword gets swiped. Let them find out what fists and wits can do.
takesGear: true
ideas:
  - text: "{hero}'s {gear} goes skidding out of reach."
    stats: [muscles, agility]
  - text: "Somebody walks off with {hero}'s {gear}."
    stats: [magnetism, drama, swagger]
