name: Assist PC
icon: three-friends
order: 1
game: real-thing
category: basic
text: When you lend a hand with another PC's move, roll +Awareness before they act.
unopposed: true
rolls:
  - { stat: awareness }
strong:
  text: You are right where they need you. They take +1 forward.
  effects:
    - { kind: bonus, once: true, lasts: scene, who: friend }
  sentences:
    - "{hero} is there when {friend} needs help."
    - "{hero} helps {friend} at the right moment."
    - "{hero} lends a hand."
weak:
  text: They take +1 forward, but whatever goes wrong for them on that move goes wrong for you too.
  effects:
    - { kind: bonus, once: true, lasts: scene, who: friend }
    - { kind: note, text: You share the fallout of the move you assisted, lasts: scene }
  sentences:
    - "{hero} helps {friend}, and shares the risk."
    - "{hero} helps, and shares the risk."
miss:
  sentences:
    - "{hero} tries to help, and cannot."
