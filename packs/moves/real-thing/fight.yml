name: Fight
icon: punch
order: 3
game: real-thing
category: basic
text: When you take someone on in a fight of any kind, roll +Might. You deal Wounds equal to your damage
  rating, which starts at 1.
rolls:
  - { stat: might, attack: melee }
strong:
  text: You deal your damage and get the upper hand.
  effects:
    - { kind: harm, from: weapon, track: wounds, who: target }
  picks:
    - { list: edge }
  sentences:
    - "{hero} fights {foe} and gets the upper hand."
    - "{hero} gets the better of {foe} in a fight."
    - "{hero} gets the upper hand in a fight."
weak:
  text: You deal your damage, they deal theirs, and it gets worse.
  effects:
    - { kind: harm, from: weapon, track: wounds, who: target }
    - { kind: harm, from: foe, track: wounds }
  picks:
    - { list: cost }
  sentences:
    - "{hero} and {foe} trade blows."
    - "{hero} fights {foe}, and neither comes off well."
    - "{hero} trades blows with someone."
miss:
  sentences:
    - "{hero} fights {foe}, and it goes badly."
    - "{hero} gets into a fight that goes badly."
lists:
  - id: edge
    label: The upper hand
    options:
      - text: Deal 1 more Wound
        effects:
          - { kind: damage, thisHit: true }
      - text: Put them in a bind
      - text: Advantage on your next move against them, other than Fight
        effects:
          - { kind: reroll, once: true, lasts: scene, tied: true, except: [fight] }
  - id: cost
    label: The cost
    options:
      - text: Take 1 Stress
        effects:
          - { kind: harm, track: stress }
      - text: The Narrator puts you in a bind
      - text: The Narrator hands you a hard choice
