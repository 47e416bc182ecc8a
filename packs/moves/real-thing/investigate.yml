name: Investigate
icon: magnifying-glass
order: 10
game: real-thing
category: basic
text: When you study your surroundings, or hunt for something useful, roll +Awareness.
rolls:
  - { stat: awareness }
strong:
  text: The place gives up its secrets. Take +1 forward on one action that follows from the answers.
  effects:
    - { kind: bonus, once: true, lasts: scene, ask: Acting on the answers }
  picks:
    - { list: questions, count: 2 }
  sentences:
    - "{hero} looks around and finds answers."
    - "{hero} searches the place and learns a good deal."
weak:
  text: One thing catches your eye.
  picks:
    - { list: questions }
  sentences:
    - "{hero} notices one thing."
    - "{hero} searches, and finds a little."
miss:
  sentences:
    - "{hero} searches, and it goes wrong."
lists:
  - id: questions
    label: Ask the Narrator
    options:
      - text: Which object here would help me most?
      - text: What is other than it seems?
      - text: What just went on in this place?
      - text: What should put me on my guard?
      - text: Who here bears watching?
