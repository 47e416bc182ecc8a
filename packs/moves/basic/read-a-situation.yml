name: Read a Situation
icon: binoculars
order: 7
category: basic
text: When you size up a tense or dangerous scene, roll +Swagger and question the Director. Take +1 whenever
  you act on an answer.
missKind: reading
rolls:
  - { stat: swagger }
strong:
  text: One glance and you have the whole picture.
  effects:
    - { kind: bonus, lasts: scene, ask: Acting on an answer }
  picks:
    - { list: questions, count: 3 }
  sentences:
    - "{hero} takes one look around and sees all the angles."
    - "{hero} spots what everyone else has missed."
    - "{hero} has the whole place figured out in seconds."
weak:
  text: One detail jumps out at you.
  effects:
    - { kind: bonus, lasts: scene, ask: Acting on an answer }
  picks:
    - { list: questions }
  sentences:
    - "{hero} notices that something is off."
    - "{hero} has a hunch, and it is a good one."
miss:
  text: You were looking the wrong way. The Director makes a move.
  sentences:
    - "{hero} is looking the wrong way when trouble comes."
    - "{hero} sees nothing to worry about, and is dead wrong."
lists:
  - id: questions
    label: Ask the Director
    options:
      - text: What is the best way in, out or around?
      - text: Which foe is wide open to me?
      - text: Which foe is the most dangerous?
      - text: What do I need to watch for?
      - text: Where does my enemy really stand?
      - text: Who is calling the shots?
