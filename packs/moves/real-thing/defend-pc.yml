name: Defend PC
icon: shield
order: 9
game: real-thing
category: basic
text: When another PC is about to be physically hurt and you throw yourself in the way, roll +Reflexes.
rolls:
  - { stat: reflexes }
offeredOn: friend-harm
strong:
  text: Every Wound meant for them lands on you. Take +1 forward against whatever dealt it.
  effects:
    - { kind: guard, all: true, once: true, lasts: scene, who: friend }
    - { kind: harm, from: incoming, track: wounds }
    - { kind: bonus, once: true, lasts: scene, tied: true }
  sentences:
    - "{hero} takes a blow that was meant for {friend}."
    - "{hero} shields {friend}."
    - "{hero} steps in front of a friend."
weak:
  text: Every Wound meant for them lands on you, and that is not all. Take +1 forward against whatever dealt it.
  effects:
    - { kind: guard, all: true, once: true, lasts: scene, who: friend }
    - { kind: harm, from: incoming, track: wounds }
    - { kind: bonus, once: true, lasts: scene, tied: true }
  picks:
    - { list: cost }
  sentences:
    - "{hero} shields {friend}, and pays for it."
    - "{hero} shields a friend, and pays for it."
miss:
  sentences:
    - "{hero} tries to protect a friend, and fails."
lists:
  - id: cost
    label: The cost
    options:
      - text: Take 1 more Wound
        effects:
          - { kind: harm, track: wounds }
      - text: Take 1 Stress
        effects:
          - { kind: harm, track: stress }
      - text: The Narrator puts you in a bind
      - text: The Narrator hands you a hard choice
