name: Inflict harm
icon: bleeding-wound
order: 6
category: director
text: The hero whiffs and the enemy doesn't. This is the usual answer to a miss in a fight.
always:
  effects:
    - { kind: harm, from: foe }
ideas:
  - text: "{hero} takes one."
    after: [combat]
  - text: "{hero} blocks it, with the ribs."
    after: [combat]
