name: Puff of Smoke
icon: smoke-bomb
order: 1
category: script
text: When you throw down a smoke bomb, or some other trick of the trade, to vanish on the spot, roll +Swagger.
missKind: stunt
rolls:
  - { stat: swagger }
strong:
  text: Gone. When you choose to reappear, surprise gives you +1 on every roll for that scene.
  effects:
    - { kind: bonus, lasts: scene, dormant: true, ask: You have reappeared }
  sentences:
    - "{hero} vanishes in a puff of smoke."
    - "{hero} is there one moment and gone the next."
weak:
  text: You escape, but somebody catches a glimpse.
  picks:
    - { list: catch }
  sentences:
    - "{hero} vanishes, but not quite unseen."
miss:
  text: The smoke clears and there you still are. The Director makes a move.
  sentences:
    - "{hero} throws down a smoke bomb, and is still there when it clears."
lists:
  - id: catch
    label: The catch
    options:
      - text: "A parting shot: take 1 harm"
        effects:
          - { kind: harm }
      - text: "They know the trick: no more Puff of Smoke this movie"
        effects:
          - { kind: exhaust }
