name: Read a Situation
icon: binoculars
order: 7
category: basic
text: When you size up a tense or dangerous scene, roll +Swagger and question the Director. Take +1 whenever
  you act on an answer.
rolls:
  - { stat: swagger }
strong:
  text: One glance and you have the whole picture.
  effects:
    - { kind: bonus, lasts: scene, ask: Acting on an answer }
  picks:
    - { list: questions, count: 3 }
weak:
  text: One detail jumps out at you.
  effects:
    - { kind: bonus, lasts: scene, ask: Acting on an answer }
  picks:
    - { list: questions }
miss:
  text: You were looking the wrong way. The Director makes a move.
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
