name: Impossible Knowledge of the Unknown
icon: brain
order: 3
category: script
text: When you come across something no human has ever laid eyes on, explain with total confidence what it
  is and roll +Drama.
missKind: reading
rolls:
  - { stat: drama }
strong:
  text: Exactly right, somehow. Take +1 on every move that involves it.
  effects:
    - { kind: bonus, ask: Dealing with the unknown thing }
  sentences:
    - "{hero} explains something that no human has ever seen, and is exactly right."
weak:
  text: Close enough. Hold 1 to use against it.
  effects:
    - { kind: hold }
  sentences:
    - "{hero} takes a confident guess at the unknown, and comes close."
miss:
  text: It is something else entirely. The Director makes a move.
  sentences:
    - "{hero} explains the unknown with total confidence, and is totally wrong."
hold:
  label: Insight
  options:
    - text: Take +1 on one roll that involves the thing
      effects:
        - { kind: bonus, once: true }
