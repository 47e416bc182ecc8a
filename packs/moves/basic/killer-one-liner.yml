name: Killer One Liner
icon: sunglasses
order: 3
category: basic
text: When you land the perfect quip or drop your catchphrase, roll +Swagger. The dice say how it plays in
  the theater, however hard the table laughed.
takesLine: true
rolls:
  - { stat: swagger }
strong:
  text: They will be quoting that one for decades.
  picks:
    - { list: payoff }
  sentences:
    - "{hero} has the last word, and it is a killer."
    - "{hero} finds exactly the right thing to say."
    - "{hero} cracks wise without blinking."
weak:
  text: The line lands, and so does the fallout.
  picks:
    - { list: payoff }
    - { list: catch }
  sentences:
    - "{hero} cannot resist a wisecrack, whatever it costs."
    - "{hero} gets off a good line at a bad time."
miss:
  text: Crickets. Take -1 forward, and the Director may make a move.
  effects:
    - { kind: bonus, amount: -1, once: true }
  sentences:
    - "{hero} tries a wisecrack, and it drops like a brick."
    - "{hero} makes a joke, and nobody laughs."
    - "{hero} would have done better to keep quiet."
lists:
  - id: payoff
    label: The payoff
    options:
      - text: "You are on a roll: +1 forward"
        effects:
          - { kind: bonus, once: true }
      - text: "Your pals love it: +1 Camaraderie"
        effects:
          - { kind: count, counter: camaraderie }
        disputed: true
  - id: catch
    label: The catch
    options:
      - text: Somebody sees red and comes right at you
        sentences:
          - "{hero} makes one wisecrack too many, and somebody sees red."
      - text: A person who matters to you gets hurt
        sentences:
          - "{hero} cannot resist a wisecrack, and someone dear gets hurt for it."
      - text: The action grinds to an awkward crawl
