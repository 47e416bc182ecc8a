name: Persuade NPC
icon: conversation
order: 6
game: real-thing
category: basic
text: When you try to talk an NPC around, roll +Rapport.
rolls:
  - { stat: rapport }
strong:
  text: You get through to them.
  picks:
    - { list: gain, count: 2 }
  sentences:
    - "{hero} talks {foe} around."
    - "{hero} gets through to {foe}."
    - "{hero} talks someone around."
weak:
  text: They will deal, but not for free.
  picks:
    - { list: gain }
    - { list: cost }
  sentences:
    - "{hero} strikes a bargain with {foe}."
    - "{hero} strikes a bargain."
miss:
  sentences:
    - "{hero} cannot persuade {foe}."
    - "{hero} pleads, and is refused."
lists:
  - id: gain
    label: What you get
    options:
      - text: They share something worth knowing
      - text: "You wear them down: they take 1 Stress"
        effects:
          - { kind: harm, track: stress, who: target }
      - text: They hand over something you can use
      - text: They help with whatever you do next
  - id: cost
    label: The cost
    options:
      - text: You part with something valuable
      - text: You have to do them a favor
      - text: "They wear you down: take 1 Stress"
        effects:
          - { kind: harm, track: stress }
