name: Secret Engineer
icon: gears
order: 4
category: script
text: There is a genius under that fur. When you lash together a contraption centuries ahead of its time,
  roll +Drama. A hang glider, sure; an airplane, no.
rolls:
  - { stat: drama }
strong:
  text: It runs like a dream.
weak:
  text: It works, with one flaw that the Director names and may spring at the worst moment.
  effects:
    - { kind: owe, text: "The flaw in {hero}'s contraption shows itself at the worst moment." }
miss:
  text: It looks fine. It is a deathtrap, for you or for somebody else.
  effects:
    - { kind: owe, text: "{hero}'s contraption turns out to be a deathtrap." }
