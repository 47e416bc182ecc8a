name: Analyze NPC
icon: psychic-waves
order: 11
game: real-thing
category: basic
text: When you try to work out what drives an NPC, or what they can do, roll +Rapport.
rolls:
  - { stat: rapport }
strong:
  text: You see them clearly.
  picks:
    - { list: insight }
  sentences:
    - "{hero} comes to understand {foe}."
    - "{hero} sees what drives {foe}."
    - "{hero} sees someone clearly."
weak:
  text: You see them clearly, at a price.
  picks:
    - { list: insight }
    - { list: cost }
  sentences:
    - "{hero} learns something about {foe}, at a cost."
    - "{hero} learns something about someone, at a cost."
miss:
  sentences:
    - "{hero} cannot work {foe} out."
    - "{hero} fails to read someone."
lists:
  - id: insight
    label: You learn
    options:
      - text: The motive behind what they are up to
      - text: One of their special abilities
      - text: What is worrying them at the moment
      - text: Their mood and state of mind
  - id: cost
    label: The cost
    options:
      - text: Take 1 Stress
        effects:
          - { kind: harm, track: stress }
      - text: The Narrator hands you a hard choice
      - text: "They read you too: -1 forward against them"
        effects:
          - { kind: bonus, amount: -1, once: true, lasts: scene, tied: true }
