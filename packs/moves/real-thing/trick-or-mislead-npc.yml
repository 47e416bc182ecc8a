name: Trick or Mislead NPC
icon: domino-mask
order: 5
game: real-thing
category: basic
text: When you bluff, lie or send someone looking the wrong way, roll +Subtlety.
rolls:
  - { stat: subtlety }
strong:
  text: They swallow it whole. Take +1 forward against them this scene.
  effects:
    - { kind: bonus, once: true, lasts: scene, tied: true }
weak:
  text: The lie holds, barely.
  picks:
    - { list: cost }
lists:
  - id: cost
    label: The cost
    options:
      - text: They go along with it, but smell a rat
      - text: They buy it completely, and you take 1 Stress
        effects:
          - { kind: harm, track: stress }
      - text: They buy it, and the Narrator puts you in a bind
