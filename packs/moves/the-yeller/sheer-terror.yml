name: Sheer Terror
icon: screaming
order: 4
category: playbook
text: When you try to scare people witless with incoherent bellowing, roll +Muscles.
missKind: talk
rolls:
  - { stat: muscles }
strong:
  text: The windows rattle and the blood runs cold.
  picks:
    - { list: terror, count: 2 }
  sentences:
    - "{hero} lets out a roar that turns the blood cold."
    - "{hero} bellows, and grown killers think of home."
weak:
  text: It works, but enemies heard it too. Wherever you are, they are seconds away.
  picks:
    - { list: terror }
  sentences:
    - "{hero} lets out a roar that brings the enemy running."
miss:
  text: Your voice cracks, nobody flinches, and the enemy pounces on the opening. The Director may make a
    move.
  sentences:
    - "{hero} tries a terrifying roar, and it comes out as a squeak."
lists:
  - id: terror
    label: The terror
    options:
      - text: One person you choose runs for it
      - text: A group falls back fast, still fighting
      - text: Somebody topples over
      - text: Somebody drops what they are holding
      - text: A friend hears and knows you are here
