name: Float Like A Butterfly
icon: butterfly
order: 3
category: script
text: "Once per movie, call your shot: one melee Violence move is an automatic 10+."
oncePer: movie
always:
  text: The crowd goes quiet. Your next melee Violence is a 10+.
  effects:
    - { kind: auto, tier: strong, once: true, moves: [violence], attacks: [melee] }
  sentences:
    - "{hero} calls the next blow before it lands."
