name: Get to the chopper/tank/bus/car/plane!
icon: helicopter
order: 5
category: playbook
text: When you get a castmate out of harm's way, Camaraderie rises by 1.
always:
  text: Nobody gets left behind. +1 Camaraderie.
  effects:
    - { kind: count, counter: camaraderie }
  sentences:
    - "{hero} hauls a friend out of harm's way."
    - "{hero} leaves nobody behind."
