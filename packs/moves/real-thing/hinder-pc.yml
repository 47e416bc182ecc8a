name: Hinder PC
icon: tripwire
order: 2
game: real-thing
category: basic
text: When you try to spoil what another PC is doing, or put them off it, roll +Reflexes before they act.
unopposed: true
rolls:
  - { stat: reflexes }
strong:
  text: You throw them badly off. They take -2 forward.
  effects:
    - { kind: bonus, amount: -2, once: true, lasts: scene, who: friend }
  sentences:
    - "{hero} gets in the way of {friend}."
    - "{hero} gets in a friend's way."
weak:
  text: They take -1 forward, and it costs you. Between Stress and a Wound, take the one that suits what you
    did.
  effects:
    - { kind: bonus, amount: -1, once: true, lasts: scene, who: friend }
  picks:
    - { list: cost }
  sentences:
    - "{hero} holds {friend} back, at a cost."
    - "{hero} holds a friend back, at a cost."
miss:
  sentences:
    - "{hero} tries to stop a friend, and fails."
lists:
  - id: cost
    label: The cost
    options:
      - text: The Narrator puts you in a bind
      - text: Take 1 Stress
        effects:
          - { kind: harm, track: stress }
      - text: Take 1 Wound
        effects:
          - { kind: harm, track: wounds }
      - text: The Narrator hands you a hard choice
