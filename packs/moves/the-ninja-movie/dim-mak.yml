name: Dim Mak
icon: death-zone
order: 3
category: script
text: The touch of death. When you sink into a short, fierce meditation and turn your chi to murder, roll +Drama.
missKind: combat
rolls:
  - { stat: drama }
strong:
  text: Your bare hands are deadly until the scene ends.
  effects:
    - { kind: quality, qualities: [deadly], attacks: [unarmed], lasts: scene }
  sentences:
    - "{hero} breathes deep and calls up the touch of death."
weak:
  text: Your bare hands are deadly until the scene ends, but the chi bites back. Take 1 harm and a small,
    glaring deformity that lasts the movie.
  effects:
    - { kind: quality, qualities: [deadly], attacks: [unarmed], lasts: scene }
    - { kind: harm }
    - { kind: note, text: A small but glaring deformity }
  sentences:
    - "{hero} calls up the touch of death, and it leaves its mark."
miss:
  text: The dark chi tears through you. Take 2 harm and a hideous deformity that lasts the movie.
  effects:
    - { kind: harm, amount: 2 }
    - { kind: note, text: "A hideous deformity, plain to all" }
  sentences:
    - "{hero} reaches for the touch of death, and is hideously changed by it."
