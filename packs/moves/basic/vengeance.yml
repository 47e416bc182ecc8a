name: Vengeance
icon: enrage
order: 10
category: basic
text: When a castmate dies, howl at the sky and hold 1. Spend it for an automatic 10+ on Violence or Stunts
  done to avenge them. You get one per movie, however many friends you bury.
offeredOn: castmate-death
hold:
  label: Vengeance
  most: 1
  options:
    - text: "This one is for them: automatic 10+ on Violence or Stunts"
      effects:
        - { kind: auto, tier: strong, once: true, moves: [violence, stunts] }
      sentences:
        - "{hero} has a death to avenge, and the time has come."
        - "{hero} stops grieving and starts getting even."
