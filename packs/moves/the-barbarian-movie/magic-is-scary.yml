name: Magic is Scary
icon: warlock-hood
order: 3
category: script
text: You loathe sorcery almost as much as you dread it. When you do battle with anyone who wields it, roll
  +Swagger.
rolls:
  - { stat: swagger }
strong:
  text: Hatred wins. Your attacks on that sorcerer are deadly until the scene ends.
  effects:
    - { kind: quality, qualities: [deadly], lasts: scene, ask: Against that sorcerer }
weak:
  text: Terror drives you on with your guard down. You and magic users deal each other +1 harm until the scene
    ends.
  effects:
    - { kind: damage, lasts: scene, ask: Against a magic user }
    - { kind: guard, amount: -1, lasts: scene, ask: Hit by a magic user }
miss:
  text: Dread wins.
  picks:
    - { list: fear }
lists:
  - id: fear
    label: The fear
    options:
      - text: You turn and run
      - text: "You stand there shaking: -1 for the scene"
        effects:
          - { kind: bonus, amount: -1, lasts: scene }
