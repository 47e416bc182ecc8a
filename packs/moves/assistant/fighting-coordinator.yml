name: Fighting Coordinator
icon: high-kick
order: 4
category: assistant
text: Once per scene, as a star makes a move in a fight, punch up the choreography. If they go for it, they
  take +1 on the roll.
oncePer: scene
always:
  text: Now try it with a spin kick. Take the note for +1.
  effects:
    - { kind: bonus, once: true, lasts: scene, who: friend, moves: [violence, stunts] }
