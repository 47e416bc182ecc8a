name: Flying Debris
icon: shuriken
order: 5
category: script
text: If you can lift it, you can throw it like a shuriken; it counts as a close, refill weapon. Weapons
  made for throwing deal +1 harm in your hands.
always:
  text: You snatch up the nearest thing that isn't nailed down.
  effects:
    - { kind: gear, name: Thrown debris, harm: 1, weapon: thrown, range: close, qualities: [refill] }
  sentences:
    - "{hero} makes a weapon of the nearest loose object."
traits:
  - { kind: damage, attacks: [thrown], ask: Made for throwing }
