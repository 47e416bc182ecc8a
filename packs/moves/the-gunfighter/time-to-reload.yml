name: Time to Reload
icon: machine-gun-magazine
order: 2
category: playbook
text: You only run dry when it makes a great shot. Whenever you like in a shootout, announce that you are
  empty, slap in fresh ammo and roll +Drama.
missKind: combat
rolls:
  - { stat: drama }
strong:
  text: The spent magazine hits the floor. The moment is yours.
  picks:
    - { list: moment }
  sentences:
    - "{hero} runs dry at the perfect moment and reloads in style."
weak:
  text: You get your moment, but they get a clear shot. Take 1 harm.
  effects:
    - { kind: harm }
  picks:
    - { list: moment }
  sentences:
    - "{hero} stops to reload and gets hit for it."
miss:
  text: You are pinned down. The Director may make a move right away.
  sentences:
    - "{hero} runs out of ammunition and is pinned down."
lists:
  - id: moment
    label: Your moment
    options:
      - text: Get away clean, without your companions
      - text: Advance safely on the danger while friends cover you
      - text: Further a romance, perhaps with a rescue or a parting kiss
      - text: Deliver a line and gain a tick
        effects:
          - { kind: count, counter: ticks }
      - text: Your first fresh round blows something sky high
        sentences:
          - "{hero} reloads, and the first fresh round blows something sky high."
