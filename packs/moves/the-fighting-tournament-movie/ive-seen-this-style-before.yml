name: I've Seen This Style Before
icon: black-belt
order: 4
category: script
text: You have fought them all, in every back room on the circuit. As you square up, name your opponent's
  style, tell the table about it and roll +Swagger.
rolls:
  - { stat: swagger }
strong:
  text: You know it better than their master does.
  picks:
    - { list: edge, count: 2 }
weak:
  text: It is coming back to you.
  picks:
    - { list: edge }
miss:
  text: Wrong style. The Director makes a move, ideally a painful one.
lists:
  - id: edge
    label: Your edge
    options:
      - text: Their signature move will be their undoing
        effects:
          - { kind: owe, text: "The fighter that {hero} sized up is undone by their own signature move." }
      - text: Nothing will harm you in this fight
        effects:
          - { kind: guard, all: true, lasts: scene, dormant: true, ask: In the fight you called }
      - text: The crowd will make you its darling
        effects:
          - { kind: owe, text: "The crowd takes {hero} to its heart." }
      - text: Your expertise will rattle a foe
        effects:
          - { kind: owe, text: "What {hero} knows rattles a foe." }
