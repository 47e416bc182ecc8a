name: Time to Reload
icon: machine-gun-magazine
order: 2
category: playbook
text: You only run dry when it makes a great shot. Whenever you like in a shootout, announce that you are
  empty, slap in fresh ammo and roll +Drama.
rolls:
  - { stat: drama }
strong:
  text: The spent magazine hits the floor. The moment is yours.
  picks:
    - { list: moment }
weak:
  text: You get your moment, but they get a clear shot. Take 1 harm.
  effects:
    - { kind: harm }
  picks:
    - { list: moment }
miss:
  text: You are pinned down. The Director may make a move right away.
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
