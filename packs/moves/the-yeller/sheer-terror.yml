name: Sheer Terror
icon: screaming
order: 4
category: playbook
text: When you try to scare people witless with incoherent bellowing, roll +Muscles.
rolls:
  - { stat: muscles }
strong:
  text: The windows rattle and the blood runs cold.
  picks:
    - { list: terror, count: 2 }
weak:
  text: It works, but enemies heard it too. Wherever you are, they are seconds away.
  picks:
    - { list: terror }
miss:
  text: Your voice cracks, nobody flinches, and the enemy pounces on the opening. The Director may make a
    move.
lists:
  - id: terror
    label: The terror
    options:
      - text: One person you choose runs for it
      - text: A group falls back fast, still fighting
      - text: Somebody topples over
      - text: Somebody drops what they are holding
      - text: A friend hears and knows you are here
