name: Wizard
icon: wizard-face
face: costume-4
order: 3
impulse: To bend all wills and be worshiped for it.
text: Ancient, vain and crackling with borrowed lightning.
moves:
  - Level a city with one syllable
  - Wear another's face
  - Twist time and distance
  - Watch someone from far away
  - Conjure an army
  - Blink away or fade from sight
  - Unleash fire, flood or storm
