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
weak:
  text: It works, and now the two of you are in an all-out fight. Maybe that was the plan.
  picks:
    - { list: reaction }
miss:
  text: They are not amused. The Director makes a move.
lists:
  - id: reaction
    label: They snap
    options:
      - text: They make a boneheaded mistake
      - text: They rush straight at you
      - text: They spill their plan, just to top you
