name: Know or Recall
icon: think
order: 7
game: real-thing
category: basic
text: When you dig through what you know for something that helps here, roll +Intellect.
rolls:
  - { stat: intellect }
strong:
  text: It all comes back to you. Take +1 forward to put it to use.
  effects:
    - { kind: bonus, once: true, lasts: scene, ask: Using what you recalled }
  picks:
    - { list: knowledge }
  sentences:
    - "{hero} remembers exactly what is needed."
    - "{hero} knows something that helps."
weak:
  text: You remember just enough.
  picks:
    - { list: knowledge }
  sentences:
    - "{hero} remembers just enough."
miss:
  sentences:
    - "{hero} cannot remember what is needed."
lists:
  - id: knowledge
    label: What you know
    options:
      - text: A key fact of lore, science or culture, from the Narrator
      - text: A practical skill that helps here, like how to fix, build or make sense of something
