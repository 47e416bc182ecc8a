name: Soliloquy
icon: public-speaker
order: 3
category: playbook
text: When you launch into a monologue that tries to make sense of the story so far, roll +Drama.
rolls:
  - { stat: drama }
strong:
  text: You see to the heart of it. Name any one plot event, and the Director makes it happen; others may pay
    for it, but you won't.
  effects:
    - { kind: owe, text: "The event that {hero} named happens, at no cost to {hero}." }
weak:
  text: Name any one plot event, and the Director makes it happen. You will pay dearly for it.
  effects:
    - { kind: owe, text: "The event that {hero} named happens, and {hero} pays dearly." }
miss:
  text: You are only fooling yourself. Take -1 forward, and the Director may make a move.
  effects:
    - { kind: bonus, amount: -1, once: true }
