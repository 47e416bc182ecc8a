name: Overcome
icon: broken-wall
order: 4
game: real-thing
category: basic
text: When any physical obstacle stands in your way, roll +Might.
rolls:
  - { stat: might }
strong:
  text: You smash it or get past it.
  sentences:
    - "{hero} forces a way past an obstacle."
    - "{hero} gets past what is in the way."
weak:
  text: You smash it or get past it, at a price.
  picks:
    - { list: cost }
  sentences:
    - "{hero} gets past an obstacle, at a cost."
miss:
  sentences:
    - "{hero} is stopped by an obstacle."
lists:
  - id: cost
    label: The cost
    options:
      - text: Take 1 Wound
        effects:
          - { kind: harm, track: wounds }
      - text: The Narrator puts you in a bind
      - text: The Narrator hands you a hard choice
