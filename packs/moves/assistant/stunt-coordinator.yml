name: Stunt Coordinator
icon: full-motorcycle-helmet
order: 1
category: assistant
text: Once per scene, when a star tries a Stunt, pitch a wilder way to do it. If they go for it, they take
  +1 on the roll.
oncePer: scene
always:
  text: Higher, faster, and lose the net. Take the note for +1.
  effects:
    - { kind: bonus, once: true, lasts: scene, who: friend, moves: [stunts] }
