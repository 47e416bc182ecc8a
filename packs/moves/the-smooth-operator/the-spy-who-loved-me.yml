name: The Spy Who Loved Me
icon: spy
order: 5
category: playbook
text: Once per movie, name an NPC you have met as your great romance and roll +Drama. The Director writes
  them into the heart of the plot, and your Love Scenes together get +2.
asksWhom: With whom?
rolls:
  - { stat: drama }
oncePer: movie
always:
  effects:
    - { kind: bonus, amount: 2, moves: [love-scene], ask: With your great romance }
strong:
  text: They have plot immunity and will see the credits. If you do too, gain 1 XP.
  effects:
    - { kind: payout }
    - { kind: note, text: Your great romance has plot immunity }
weak:
  text: They would do anything for you. Anything. Hold 1.
  effects:
    - { kind: hold }
miss:
  text: They turn into a second villain, obsessed with you. The Director may make a move with them right now.
  effects:
    - { kind: note, text: "Your great romance is a villain now, and obsessed with you" }
    - { kind: owe, text: "An obsession with {hero} makes a villain of {whom}." }
hold:
  label: Devotion
  options:
    - text: They step in front of a hit, and die
      effects:
        - { kind: guard, all: true, once: true, lasts: scene }
    - text: The Villain takes them when you would be captured or separated
    - text: They give their life to save yours
      effects:
        - { kind: spare }
