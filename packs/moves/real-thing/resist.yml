name: Resist
icon: breaking-chain
order: 12
game: real-thing
category: basic
text: When you stand up to an NPC who would coerce you or manipulate your mind, roll +Subtlety.
rolls:
  - { stat: subtlety }
strong:
  text: You hold firm, and they take 1 Stress.
  effects:
    - { kind: harm, track: stress, who: target }
  sentences:
    - "{hero} stands firm against {foe}."
    - "{hero} does not give in to {foe}."
    - "{hero} stands firm under pressure."
weak:
  text: You hold firm and they take 1 Stress, but it leaves a mark.
  effects:
    - { kind: harm, track: stress, who: target }
  picks:
    - { list: cost }
  sentences:
    - "{hero} holds out against {foe}, and it leaves a mark."
    - "{hero} holds out, and it leaves a mark."
miss:
  sentences:
    - "{hero} fails to hold out against {foe}."
    - "{hero} fails to hold out."
lists:
  - id: cost
    label: The cost
    options:
      - text: Take 1 Stress
        effects:
          - { kind: harm, track: stress }
      - text: The Narrator hands you a hard choice
      - text: "Shaken: -1 ongoing against them this scene"
        effects:
          - { kind: bonus, amount: -1, lasts: scene, tied: true }
