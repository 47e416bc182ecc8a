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
  sentences:
    - "{hero} finds the love of a lifetime in {whom}."
    - "{hero} finds the love of a lifetime."
weak:
  text: They would do anything for you. Anything. Hold 1.
  effects:
    - { kind: hold }
  sentences:
    - "{hero} wins the heart of {whom}, who would now do anything."
    - "{hero} wins a heart completely."
miss:
  text: They turn into a second villain, obsessed with you. The Director may make a move with them right now.
  effects:
    - { kind: note, text: "Your great romance is a villain now, and obsessed with you" }
    - kind: owe
      text: "An obsession with {hero} makes a villain of {whom}."
      sentences:
        - "{whom}, obsessed with {hero}, turns to evil."
        - "{hero}'s great love turns to evil."
  sentences:
    - "{hero} courts {whom}, whose love curdles into obsession."
    - "{hero} starts a romance that curdles into obsession."
hold:
  label: Devotion
  options:
    - text: They step in front of a hit, and die
      effects:
        - { kind: guard, all: true, once: true, lasts: scene }
      sentences:
        - "{hero} is saved by a lover, who takes the hit and dies."
    - text: The Villain takes them when you would be captured or separated
      sentences:
        - "{hero} stays free, and a lover is taken instead."
    - text: They give their life to save yours
      effects:
        - { kind: spare }
      sentences:
        - "{hero} lives, because a lover chooses to die instead."
