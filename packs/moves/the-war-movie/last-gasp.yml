name: Last Gasp
icon: grenade
order: 6
category: script
text: You are not going alone. As you die, you get one last act of Violence, and it is an automatic 10+.
offeredOn: death
oncePer: movie
always:
  text: Make it count, soldier. Then close your eyes.
  effects:
    - { kind: auto, tier: strong, once: true, moves: [violence] }
    - { kind: offer, move: violence }
  sentences:
    - "{hero} has one last fight left, and no plans to go alone."
