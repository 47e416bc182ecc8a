name: Barking Orders
icon: rank-3
order: 3
category: script
text: They fear you more than the enemy. Whenever you start roaring commands, roll +Drama.
rolls:
  - { stat: drama }
strong:
  text: Sir, yes, sir! A listener you choose takes +1 forward.
  effects:
    - { kind: bonus, once: true, who: friend }
weak:
  text: A listener you choose takes +1 forward. A second one flinches and takes -1 forward.
  effects:
    - { kind: bonus, once: true, who: friend }
    - { kind: bonus, amount: -1, once: true, who: second-friend }
miss:
  text: You sound scared. Everyone in earshot takes -1 forward.
  effects:
    - { kind: bonus, amount: -1, once: true, who: others }
