name: Magic is Scary
icon: warlock-hood
order: 3
category: script
text: You loathe sorcery almost as much as you dread it. When you do battle with anyone who wields it, roll
  +Swagger.
missKind: feeling
rolls:
  - { stat: swagger }
strong:
  text: Hatred wins. Your attacks on that sorcerer are deadly until the scene ends.
  effects:
    - { kind: quality, qualities: [deadly], lasts: scene, ask: Against that sorcerer }
  sentences:
    - "{hero} looks sorcery in the eye, and hates it more than ever."
weak:
  text: Terror drives you on with your guard down. You and magic users deal each other +1 harm until the scene
    ends.
  effects:
    - { kind: damage, lasts: scene, ask: Against a magic user }
    - { kind: guard, amount: -1, lasts: scene, ask: Hit by a magic user }
  sentences:
    - "{hero} charges at sorcery, half mad with terror."
miss:
  text: Dread wins.
  picks:
    - { list: fear }
  sentences:
    - "{hero} fears nothing but magic, and here is magic."
lists:
  - id: fear
    label: The fear
    options:
      - text: You turn and run
      - text: "You stand there shaking: -1 for the scene"
        effects:
          - { kind: bonus, amount: -1, lasts: scene }
