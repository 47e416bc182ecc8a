name: A Cop Who Doesn't Play By The Rules
icon: police-badge
order: 2
category: script
text: Regulations are for other cops. When you defy authority of any kind, roll +Drama.
missKind: talk
rolls:
  - { stat: drama }
strong:
  text: You are a loose cannon, but you get results.
  picks:
    - { list: results }
  sentences:
    - "{hero} throws out the rule book and gets results."
    - "{hero} tells the brass where to file it, and gets away with it."
weak:
  text: You get results, but keeping your badge will take something dangerous.
  picks:
    - { list: results }
  sentences:
    - "{hero} breaks the rules and gets results, but the badge hangs by a thread."
miss:
  text: Somebody with authority now lives to see you suffer.
  sentences:
    - "{hero} defies the wrong superior and makes an enemy for life."
lists:
  - id: results
    label: Results
    options:
      - text: Someone is inspired to do it your way
      - text: Whoever you defied backs off
      - text: You distract an enemy, on screen or off
