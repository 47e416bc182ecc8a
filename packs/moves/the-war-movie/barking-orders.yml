name: Barking Orders
icon: rank-3
order: 3
category: script
text: They fear you more than the enemy. Whenever you start roaring commands, roll +Drama.
missKind: talk
rolls:
  - { stat: drama }
strong:
  text: Sir, yes, sir! A listener you choose takes +1 forward.
  effects:
    - { kind: bonus, once: true, who: friend }
  sentences:
    - "{hero} roars an order, and {friend} jumps to it."
    - "{hero} roars an order, and nobody argues."
weak:
  text: A listener you choose takes +1 forward. A second one flinches and takes -1 forward.
  effects:
    - { kind: bonus, once: true, who: friend }
    - { kind: bonus, amount: -1, once: true, who: second-friend }
  sentences:
    - "{hero} roars orders, and not everyone takes it well."
miss:
  text: You sound scared. Everyone in earshot takes -1 forward.
  effects:
    - { kind: bonus, amount: -1, once: true, who: others }
  sentences:
    - "{hero} gives the order, and everyone hears the fear in it."
