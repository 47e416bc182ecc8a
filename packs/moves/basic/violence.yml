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
  sentences:
    - "{hero} tears into {foe} and makes it look easy."
    - "{hero} shows {foe} how it is done."
    - "{hero} wades into the fight as if born for it."
    - "{hero} lets fly, and it is a thing of beauty."
weak:
  text: You deal your harm, but it costs you.
  effects:
    - { kind: harm, from: weapon, who: target }
  picks:
    - { list: catch }
  sentences:
    - "{hero} gets the better of {foe}, at a price."
    - "{hero} wins the exchange, but not cheaply."
    - "{hero} fights hard and pays for it."
miss:
  text: The fight turns on you. The Director makes a move.
  sentences:
    - "{hero} goes after {foe} and soon regrets it."
    - "{hero} badly underestimates {foe}."
    - "{hero} starts a fight, and it goes the wrong way."
    - "{hero} attacks first and thinks later."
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
        sentences:
          - "{hero} attacks, and something large explodes."
          - "{hero} leaves a fireball where the scenery used to be."
          - "{hero} settles the matter with an explosion."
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
