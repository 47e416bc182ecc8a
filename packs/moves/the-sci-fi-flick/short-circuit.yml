name: Short Circuit
icon: tesla-coil
order: 1
category: script
text: Once per movie, unveil an invention that makes a mockery of physics, say what it is for and roll
  +Drama. Only what you pick is guaranteed.
asksWhat: You unveil…
missKind: plan
rolls:
  - { stat: drama }
oncePer: movie
strong:
  text: And they called you mad.
  picks:
    - { list: invention, count: 3 }
  sentences:
    - "{hero} unveils {what}, and physics looks the other way."
    - "{hero} unveils an invention, and physics looks the other way."
weak:
  text: It probably should not be making that noise.
  picks:
    - { list: invention, count: 2 }
  sentences:
    - "{hero} unveils {what}, which should not be making that noise."
    - "{hero} unveils an invention that should not be making that noise."
miss:
  text: Back to the lab. You may try this move again later.
  picks:
    - { list: invention }
  refund: true
  sentences:
    - "{hero} switches on {what}, and should have tested it first."
    - "{hero} switches on an invention, and should have tested it first."
lists:
  - id: invention
    label: Your invention
    options:
      - text: It does its job, more or less
      - text: Bystanders are not mangled or mutated
      - text: Reality does not tear open
      - text: It does not drain all the power around
