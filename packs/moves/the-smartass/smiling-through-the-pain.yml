name: Smiling Through the Pain
icon: bandaged
order: 5
category: playbook
text: The worse the beating, the better you look. When you take harm and grin through the blood, roll +Swagger.
rolls:
  - { stat: swagger }
offeredOn: harm
strong:
  text: Is that all they've got? Hold 2.
  effects:
    - { kind: hold, amount: 2 }
  sentences:
    - "{hero} grins through the blood and asks for more."
    - "{hero} takes a beating and has never looked better."
weak:
  text: It only hurts when you laugh. Hold 1.
  effects:
    - { kind: hold }
  sentences:
    - "{hero} laughs it off, though laughing hurts."
miss:
  text: The grin slips. The Director makes a move.
  sentences:
    - "{hero} tries to smile through the pain, and cannot."
hold:
  label: Grit
  options:
    - text: Your next Killer One Liner is an automatic 10+
      effects:
        - { kind: auto, tier: strong, once: true, moves: [killer-one-liner] }
    - text: Roll your next move with Swagger
      effects:
        - { kind: swap, stat: swagger, once: true }
    - text: Add your current harm to your next roll
      effects:
        - { kind: bonus, from: own-harm, once: true }
    - text: "Your cool is contagious: +1 Camaraderie"
      effects:
        - { kind: count, counter: camaraderie }
