name: From Another Star
icon: alien-stare
order: 4
category: script
text: You are not human; tell everyone what sets you apart. One stat gains 2 and another loses 1, and a real
  monster also gains 1 Muscles or Agility and loses 1 Magnetism. No stat passes +3, and this move can't be
  made permanent.
offeredOn: movie-start
oncePer: movie
always:
  text: What are you, exactly?
  picks:
    - { list: gift }
    - { list: weakness }
    - { list: monster, mode: optional }
  sentences:
    - "{hero} is not from around here, and not human either."
lists:
  - id: gift
    label: Your gift
    options:
      - text: +2 Muscles
        effects:
          - { kind: stat, stat: muscles, amount: 2 }
      - text: +2 Agility
        effects:
          - { kind: stat, stat: agility, amount: 2 }
      - text: +2 Magnetism
        effects:
          - { kind: stat, stat: magnetism, amount: 2 }
      - text: +2 Drama
        effects:
          - { kind: stat, stat: drama, amount: 2 }
      - text: +2 Swagger
        effects:
          - { kind: stat, stat: swagger, amount: 2 }
  - id: weakness
    label: Your weakness (another stat)
    options:
      - text: -1 Muscles
        effects:
          - { kind: stat, stat: muscles, amount: -1 }
      - text: -1 Agility
        effects:
          - { kind: stat, stat: agility, amount: -1 }
      - text: -1 Magnetism
        effects:
          - { kind: stat, stat: magnetism, amount: -1 }
      - text: -1 Drama
        effects:
          - { kind: stat, stat: drama, amount: -1 }
      - text: -1 Swagger
        effects:
          - { kind: stat, stat: swagger, amount: -1 }
  - id: monster
    label: If you look monstrous
    options:
      - text: "Hulking: +1 Muscles, -1 Magnetism"
        effects:
          - { kind: stat, stat: muscles }
          - { kind: stat, stat: magnetism, amount: -1 }
      - text: "Skittering: +1 Agility, -1 Magnetism"
        effects:
          - { kind: stat, stat: agility }
          - { kind: stat, stat: magnetism, amount: -1 }
taking:
  canBePermanent: false
