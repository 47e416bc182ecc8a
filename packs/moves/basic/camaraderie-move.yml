name: Camaraderie Move
icon: high-five
order: 9
category: basic
text: Once per movie, when you draw strength from your friends in any way, roll +Camaraderie. It might be a
  mighty handshake, a memory or one last round of beers. Hit or miss, Camaraderie then drops by 1.
rolls:
  - { stat: camaraderie }
oncePer: movie
always:
  effects:
    - { kind: count, counter: camaraderie, amount: -1 }
strong:
  text: The guitars wail. With friends like these, nothing can stop you.
  picks:
    - { list: bond, count: 2 }
  sentences:
    - "{hero} remembers what friends are for, and feels ten feet tall."
    - "{hero} turns to old friends and finds new strength."
weak:
  text: A look, a nod. It is enough.
  picks:
    - { list: bond }
  sentences:
    - "{hero} gets a nod from a friend, and it is enough."
    - "{hero} leans on a friend, just this once."
miss:
  text: They leave you hanging.
  picks:
    - { list: rift }
  sentences:
    - "{hero} reaches out to a friend and is left hanging."
    - "{hero} needs a friend and finds a cold shoulder."
lists:
  - id: bond
    label: The bond
    options:
      - text: "Shake it off: heal 1 harm"
        effects:
          - { kind: heal }
      - text: Score a killer new weapon, yours until the credits
        effects:
          - { kind: gear, name: Awesome new weapon, harm: 2 }
      - text: Land +1 harm on the Villain, once
        effects:
          - { kind: damage, once: true, against: villain }
      - text: "Fired up: hold 1 for an automatic 10+"
        effects:
          - { kind: hold }
      - text: "A revelation: +1 XP for everyone, and another -3 Camaraderie"
        effects:
          - { kind: count, counter: xp, who: everyone }
          - { kind: count, counter: camaraderie, amount: -3 }
  - id: rift
    label: The rift
    options:
      - text: "It festers: another -1 Camaraderie"
        effects:
          - { kind: count, counter: camaraderie, amount: -1 }
      - text: Your next primary stat roll is an automatic miss
        effects:
          - { kind: auto, tier: miss, once: true, stats: [primary] }
      - text: The Director makes a move on a castmate, right now
      - text: You and a castmate come to blows on the spot
        sentences:
          - "{hero} turns to a friend for strength, and it ends in blows."
hold:
  label: Inspiration
  options:
    - text: "Do it for your friends: an automatic 10+"
      effects:
        - { kind: auto, tier: strong, once: true }
