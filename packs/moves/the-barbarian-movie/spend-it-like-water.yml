name: Spend It Like Water
icon: beer-stein
order: 1
category: script
text:
  Gold is heavy. When you blow every last coin on a legendary revel at a tavern, a camp or anywhere else that will hold one,
  roll +Swagger.
rolls:
  - { stat: swagger }
strong:
  text: The bards will sing of this night. Hold 2.
  effects:
    - { kind: hold, amount: 2 }
  sentences:
    - "{hero} spends every last coin on a night that the bards will sing of."
weak:
  text: A fine feast, from what you remember. Hold 1.
  effects:
    - { kind: hold }
  sentences:
    - "{hero} feasts away a fortune and remembers half of it."
miss:
  text: You overdo it or give offense, and the wrong people notice. Take -1 forward.
  effects:
    - { kind: bonus, amount: -1, once: true }
  sentences:
    - "{hero} drinks away a fortune and offends all the wrong people."
hold:
  label: Revelry
  options:
    - text: Take +1 on one move
      effects:
        - { kind: bonus, once: true }
    - text: Collect on a favor or a bribe
    - text: Turn up with any one new piece of gear
      effects:
        - { kind: gear, name: Spoils of the revel }
    - text: Win over a crowd
    - text: Catch the eye of someone far above you
