name: Getting What You Want
icon: convince
order: 4
category: basic
text: When you charm, con, seduce or intimidate someone into giving you something, on personality alone, roll
  +Magnetism.
rolls:
  - { stat: magnetism }
strong:
  text:
    It is yours, free and clear, and maybe better than you hoped. A castmate may refuse, but rolls at -1 until
    they cave.
  picks:
    - { list: refusal, mode: optional }
  sentences:
    - "{hero} asks, and nobody can think of a way to say no."
    - "{hero} gets what is needed on sheer force of personality."
    - "{hero} talks, and doors open."
weak:
  text: It is yours, at a price. A castmate is free to say no.
  sentences:
    - "{hero} makes a deal, with strings attached."
    - "{hero} gets a yes, and a bill to go with it."
miss:
  text: Now somebody is furious. The Director may make a move.
  sentences:
    - "{hero} pushes too hard and makes an enemy."
    - "{hero} turns on the charm, and only makes somebody furious."
lists:
  - id: refusal
    label: If they say no
    options:
      - text: "A castmate holds out: -1 until they cave"
        effects:
          - { kind: bonus, amount: -1, who: friend }
