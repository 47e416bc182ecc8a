name: Sticks and Stones
icon: slingshot
order: 4
category: playbook
text: Nobody can think straight with you talking. When you needle a bad guy, roll +Swagger.
rolls:
  - { stat: swagger }
strong:
  text: You are all the way under their skin.
  picks:
    - { list: reaction }
  sentences:
    - "{hero} needles the enemy until something snaps."
    - "{hero} gets all the way under an enemy's skin."
weak:
  text: It works, and now the two of you are in an all-out fight. Maybe that was the plan.
  picks:
    - { list: reaction }
  sentences:
    - "{hero} trades insults, and then blows."
miss:
  text: They are not amused. The Director makes a move.
  sentences:
    - "{hero} taunts the wrong person."
lists:
  - id: reaction
    label: They snap
    options:
      - text: They make a boneheaded mistake
      - text: They rush straight at you
      - text: They spill their plan, just to top you
        sentences:
          - "{hero} goads the enemy into giving away the whole plan."
