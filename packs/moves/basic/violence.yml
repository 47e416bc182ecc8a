name: Violence
icon: punch-blast
order: 1
category: basic
text: When you set out to hurt or kill somebody, roll +Muscles up close, bare-handed or with any melee weapon,
  or +Agility with anything that strikes from a distance.
rolls:
  - { stat: muscles, attack: melee }
  - { stat: agility, attack: ranged }
strong:
  text: You deal your harm, and it is glorious.
  effects:
    - { kind: harm, from: weapon, who: target }
  picks:
    - { list: carnage, count: 3 }
weak:
  text: You deal your harm, but it costs you.
  effects:
    - { kind: harm, from: weapon, who: target }
  picks:
    - { list: catch }
miss:
  text: The fight turns on you. The Director makes a move.
lists:
  - id: carnage
    label: Carnage
    options:
      - text: "A terrible blow: +1 harm"
        effects:
          - { kind: damage, thisHit: true }
      - text: They drop what they were holding
      - text: They hit the floor
      - text: It gets everywhere (messy)
        effects:
          - { kind: quality, qualities: [messy], thisHit: true }
      - text: Something explodes (loud)
        effects:
          - { kind: quality, qualities: [loud], thisHit: true }
      - text: You mow down a crowd (area)
        effects:
          - { kind: quality, qualities: [area], thisHit: true }
      - text: You break away or close the distance
  - id: catch
    label: The catch
    options:
      - text: They hurt you right back
        effects:
          - { kind: harm, from: foe }
      - text: You are forced to give ground
      - text: A friend gets badly hurt in the fray
        effects:
          - { kind: harm, from: foe, who: friend }
