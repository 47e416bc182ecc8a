name: A Machine Made of Meat
icon: muscular-torso
order: 4
category: playbook
text: Hitting you was their first mistake. When an attack lands on you, near or far, even for no harm, you
  may roll +Muscles.
rolls:
  - { stat: muscles }
offeredOn: hit
strong:
  text: Now you are furious. Hold 2.
  effects:
    - { kind: hold, amount: 2 }
  sentences:
    - "{hero} takes a hit and only gets angrier."
    - "{hero} gets hit, which is somebody's big mistake."
weak:
  text: Now you are annoyed. Hold 1.
  effects:
    - { kind: hold }
  sentences:
    - "{hero} takes a hit and is mildly annoyed."
miss:
  text: That one actually hurt. The Director makes a move.
  sentences:
    - "{hero} turns out to feel pain after all."
hold:
  label: Rage
  options:
    - text: Hit your attacker straight back for 1 harm
      effects:
        - { kind: harm, who: target }
    - text: Your next attack deals +1 harm
      effects:
        - { kind: damage, once: true }
    - text: Storm right up to your enemy
    - text: Pull off a feat that takes all the strength a human can have
      sentences:
        - "{hero} does something that would take three ordinary people and a winch."
    - text: +1 Muscles until the scene ends
      effects:
        - { kind: bonus, lasts: scene, stats: [muscles] }
