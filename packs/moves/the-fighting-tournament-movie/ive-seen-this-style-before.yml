name: I've Seen This Style Before
icon: black-belt
order: 4
category: script
text: You have fought them all, in every back room on the circuit. As you square up, name your opponent's
  style, tell the table about it and roll +Swagger.
asksWhat: Which style?
missKind: reading
rolls:
  - { stat: swagger }
strong:
  text: You know it better than their master does.
  picks:
    - { list: edge, count: 2 }
  sentences:
    - "{hero} has seen {what} before, and knows how to beat it."
    - "{hero} has seen this style before, and knows how to beat it."
weak:
  text: It is coming back to you.
  picks:
    - { list: edge }
  sentences:
    - "{hero} recognizes {what}, just in time."
    - "{hero} recognizes an opponent's style just in time."
miss:
  text: Wrong style. The Director makes a move, ideally a painful one.
  sentences:
    - "{hero} prepares for {what}, which is the wrong style entirely."
    - "{hero} prepares for the wrong style entirely."
lists:
  - id: edge
    label: Your edge
    options:
      - text: Their signature move will be their undoing
        effects:
          - kind: owe
            text: "The fighter that {hero} sized up is undone by their own signature move."
            sentences:
              - "{hero} turns an opponent's signature move into a defeat."
      - text: Nothing will harm you in this fight
        effects:
          - { kind: guard, all: true, lasts: scene, dormant: true, ask: In the fight you called }
      - text: The crowd will make you its darling
        effects:
          - kind: owe
            text: "The crowd takes {hero} to its heart."
            sentences:
              - "{hero} becomes the darling of the arena."
      - text: Your expertise will rattle a foe
        effects:
          - kind: owe
            text: "What {hero} knows rattles a foe."
            sentences:
              - "{hero} knows too much about fighting, and a foe is rattled."
