name: Read a Person
icon: eye-target
order: 8
category: basic
text: When you study someone during a tense exchange, roll +Drama. While it lasts, each hold buys one
  question for their player.
missKind: reading
rolls:
  - { stat: drama }
strong:
  text: It is written all over their face. Hold 3.
  effects:
    - { kind: hold, amount: 3, lasts: scene }
  sentences:
    - "{hero} reads a face like a headline."
    - "{hero} looks somebody in the eye and sees everything."
weak:
  text: You spot a tell. Hold 1.
  effects:
    - { kind: hold, lasts: scene }
  sentences:
    - "{hero} spots a tell."
    - "{hero} catches a flicker of the truth."
miss:
  text: A brick wall would give you more. The Director makes a move.
  sentences:
    - "{hero} misjudges somebody completely."
    - "{hero} stares hard and learns nothing."
hold:
  label: Questions
  options:
    - text: Are you being straight with me?
    - text: What do you feel, deep down?
    - text: What are you planning?
    - text: What are you hoping I will do?
    - text: What would it take to make you ___?
