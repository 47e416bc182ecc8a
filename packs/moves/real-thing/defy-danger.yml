name: Defy Danger
icon: sprint
order: 8
game: real-thing
category: basic
text: When you do anything dangerous, or respond to danger of any kind, roll +Reflexes.
rolls:
  - { stat: reflexes }
strong:
  text: You come through clean.
  sentences:
    - "{hero} gets through danger unharmed."
    - "{hero} takes a risk, and it comes off."
weak:
  text: You come through, at a price. Between Stress and a Wound, take the one that suits what you did.
  picks:
    - { list: cost }
  sentences:
    - "{hero} gets through danger, at a cost."
    - "{hero} takes a risk, and pays for it."
miss:
  sentences:
    - "{hero} takes a risk, and it goes wrong."
    - "{hero} cannot get clear of danger."
lists:
  - id: cost
    label: The cost
    options:
      - text: The Narrator puts you in a bind
      - text: Take 1 Stress
        effects:
          - { kind: harm, track: stress }
      - text: Take 1 Wound
        effects:
          - { kind: harm, track: wounds }
      - text: The Narrator hands you a hard choice
