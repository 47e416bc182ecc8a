name: A Cop Who Doesn't Play By The Rules
icon: police-badge
order: 2
category: script
text: Regulations are for other cops. When you defy authority of any kind, roll +Drama.
rolls:
  - { stat: drama }
strong:
  text: You are a loose cannon, but you get results.
  picks:
    - { list: results }
weak:
  text: You get results, but keeping your badge will take something dangerous.
  picks:
    - { list: results }
miss:
  text: Somebody with authority now lives to see you suffer.
lists:
  - id: results
    label: Results
    options:
      - text: Someone is inspired to do it your way
      - text: Whoever you defied backs off
      - text: You distract an enemy, on screen or off
