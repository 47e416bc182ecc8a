name: Duck and Weave
icon: dodging
order: 2
category: playbook
text: Bullets have trouble finding you. When a ranged attack is about to harm you, roll +Agility.
rolls:
  - { stat: agility }
offeredOn: ranged-harm
strong:
  text: They hit the spot where you used to be. No harm.
  effects:
    - { kind: guard, all: true, once: true, lasts: scene, attacks: [ranged] }
  sentences:
    - "{hero} is somewhere else by the time the shot arrives."
    - "{hero} sidesteps a shot that could not miss."
weak:
  text: Just a graze. Take 1 less harm.
  effects:
    - { kind: guard, once: true, lasts: scene, attacks: [ranged] }
  picks:
    - { list: catch }
  sentences:
    - "{hero} dives out of the line of fire, almost in time."
miss:
  text: You zigged instead of zagging. Take the full hit, and the Director makes a move.
  sentences:
    - "{hero} zigs at the moment to zag."
lists:
  - id: catch
    label: The catch
    options:
      - text: You land somewhere bad, out in the open
      - text: "You are cut off: no help to or from your friends"
