name: Soliloquy
icon: public-speaker
order: 3
category: playbook
text: When you launch into a monologue that tries to make sense of the story so far, roll +Drama.
asksWhat: What will happen?
rolls:
  - { stat: drama }
strong:
  text: You see to the heart of it. Name any one plot event, and the Director makes it happen; others may pay
    for it, but you won't.
  effects:
    - kind: owe
      text: "At no cost to {hero}, this comes true: {what}."
      sentences:
        - "{hero} is proved right: {what}."
        - "{hero} is proved right about everything."
  sentences:
    - "{hero} thinks aloud, and sees what must come: {what}."
    - "{hero} makes a long speech, and by the end of it knows what must come."
weak:
  text: Name any one plot event, and the Director makes it happen. You will pay dearly for it.
  effects:
    - kind: owe
      text: "At great cost to {hero}, this comes true: {what}."
      sentences:
        - "{hero} is proved right, at a terrible price: {what}."
        - "{hero} is proved right, at a terrible price."
  sentences:
    - "{hero} sees what must come, and that it will cost dearly: {what}."
    - "{hero} sees what must come, and what it will cost."
miss:
  text: You are only fooling yourself. Take -1 forward, and the Director may make a move.
  effects:
    - { kind: bonus, amount: -1, once: true }
  sentences:
    - "{hero} makes a long, heartfelt speech and gets everything wrong."
