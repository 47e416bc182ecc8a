name: Acting Coach
icon: duality-mask
order: 3
category: assistant
text: Once per scene, as a star makes a move, feed them a better line or a juicier take on the drama. If
  they go for it, they take +1 on the roll.
oncePer: scene
always:
  text: Once more, with feeling. Take the note for +1.
  effects:
    - { kind: bonus, once: true, lasts: scene, who: friend, stats: [drama, magnetism, swagger] }
