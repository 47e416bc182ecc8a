name: Secret Engineer
icon: gears
order: 4
category: script
text: There is a genius under that fur. When you lash together a contraption centuries ahead of its time,
  roll +Drama. A hang glider, sure; an airplane, no.
asksWhat: You build…
missKind: plan
rolls:
  - { stat: drama }
strong:
  text: It runs like a dream.
  sentences:
    - "{hero} builds {what}, centuries too early, and it works."
    - "{hero} builds a machine centuries too early, and it works."
weak:
  text: It works, with one flaw that the Director names and may spring at the worst moment.
  effects:
    - kind: owe
      text: "The flaw in {hero}'s contraption shows itself at the worst moment."
      sentences:
        - "{hero} discovers the flaw in {what} at the worst possible moment."
        - "{hero}'s contraption shows its flaw at the worst possible moment."
  sentences:
    - "{hero} builds {what}, with only one small flaw."
    - "{hero} builds a marvel with only one small flaw."
miss:
  text: It looks fine. It is a deathtrap, for you or for somebody else.
  effects:
    - kind: owe
      text: "{hero}'s contraption turns out to be a deathtrap."
      sentences:
        - "{hero} finds out that {what} is a deathtrap."
        - "{hero}'s contraption turns out to be a deathtrap."
  sentences:
    - "{hero} builds {what}, and it looks perfectly safe."
    - "{hero} builds a contraption that looks perfectly safe."
