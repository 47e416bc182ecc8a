name: Rest
icon: night-sleep
order: 13
game: real-thing
category: special
text: When you get 15 quiet minutes or more to breathe and patch yourself up, roll +Intellect.
unopposed: true
rolls:
  - { stat: intellect }
strong:
  text: You needed that. Clear 2 Wounds and 2 Stress.
  effects:
    - { kind: heal, amount: 2, track: wounds }
    - { kind: heal, amount: 2, track: stress }
  sentences:
    - "{hero} rests, and is better for it."
weak:
  text: It helps a little. Clear 1 Wound and 1 Stress.
  effects:
    - { kind: heal, track: wounds }
    - { kind: heal, track: stress }
  sentences:
    - "{hero} gets a little rest."
miss:
  sentences:
    - "{hero} gets no rest."
