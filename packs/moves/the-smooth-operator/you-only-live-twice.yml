name: You Only Live Twice
icon: bow-tie
order: 1
category: playbook
text: Nothing ruins your looks, and even your death would be tidy. You start each movie with 3 Smooth
  Points. Spend one to stroll away from a hit untouched, even a fatal one, and take the harm you dodged as a
  bonus forward.
hold:
  label: Smooth Points
  start: 3
  options:
    - text: "Not a scratch: cancel the harm and take it forward"
      effects:
        - { kind: guard, all: true, asForward: true, once: true, lasts: scene }
      sentences:
        - "{hero} strolls out of harm's way without a hair out of place."
        - "{hero} ought to be hurt, and is not even creased."
taking:
  automatic: true
