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
  sentences:
    - "{hero} fools {foe} completely."
    - "{hero} lies to {foe}, and is believed."
    - "{hero} tells a lie, and is believed."
weak:
  text: The lie holds, barely.
  picks:
    - { list: cost }
  sentences:
    - "{hero} misleads {foe}, but only just."
    - "{hero} tells a lie that barely holds."
miss:
  sentences:
    - "{hero} tries to fool {foe}, and fails."
    - "{hero} tries a bluff, and it fails."
lists:
  - id: cost
    label: The cost
    options:
      - text: They go along with it, but smell a rat
      - text: They buy it completely, and you take 1 Stress
        effects:
          - { kind: harm, track: stress }
      - text: They buy it, and the Narrator puts you in a bind
