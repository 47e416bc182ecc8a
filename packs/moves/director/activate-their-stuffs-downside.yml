name: Activate their stuff's downside
icon: shattered-sword
order: 7
category: director
text:
  "Every quality cuts both ways: a loud gun brings guards, a messy blade catches a buddy, a close-range pistol can't reach. Plain
  gear can turn on them too, like armor in deep water."
ideas:
  - text: "{hero}'s {gear} is exactly the wrong thing to have right now."
    after: [combat]
  - text: "{hero}'s {gear} snags on the one thing that is holding the rest up."
    after: [stunt]
