name: Training Montage
icon: punching-bag
order: 5
category: playbook
text: Cue the synthesizers. Once per session, when you train hard or run through a kata, roll +Drama.
missKind: plan
rolls:
  - { stat: drama }
oncePer: session
strong:
  text: Freeze frame on the mountaintop. Hold 2.
  effects:
    - { kind: hold, amount: 2 }
  sentences:
    - "{hero} trains until it hurts, and then trains some more."
    - "{hero} sweats through a month of training in about two minutes."
weak:
  text: You are getting there. Hold 1.
  effects:
    - { kind: hold }
  sentences:
    - "{hero} trains hard, and it is starting to show."
miss:
  text: Life went on while you were doing sit-ups.
  picks:
    - { list: price, mode: director }
  sentences:
    - "{hero} is so busy training that life goes wrong elsewhere."
lists:
  - id: price
    label: The price
    options:
      - text: You show up late when it really matters
      - text: Someone close to you feels forgotten
      - text: Somebody or something of yours is snatched while you train
hold:
  label: Training
  options:
    - text: Take +1 on one Violence roll
      effects:
        - { kind: bonus, once: true, moves: [violence] }
    - text: Deal +1 harm with one Violence hit
      effects:
        - { kind: damage, once: true }
    - text: Take 1 less harm from one hit
      effects:
        - { kind: guard, once: true, lasts: scene }
    - text: Gain 1 Star Power, once per movie
      effects:
        - { kind: count, counter: starPower }
      oncePerMovie: true
