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
weak:
  text: It is yours, at a price. A castmate is free to say no.
miss:
  text: Now somebody is furious. The Director may make a move.
lists:
  - id: refusal
    label: If they say no
    options:
      - text: "A castmate holds out: -1 until they cave"
        effects:
          - { kind: bonus, amount: -1, who: friend }
