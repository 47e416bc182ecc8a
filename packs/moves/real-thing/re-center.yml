name: Re-Center
icon: meditation
order: 15
game: real-thing
category: special
text: When you take your last Stress, roll +Awareness. If you must mark a Complication and have none left,
  you are incapacitated and out of this story.
unopposed: true
rolls:
  - { stat: awareness }
offeredOn: stress-full
strong:
  text: You come out the other side, changed. Clear all Stress and mark a Discovery.
  effects:
    - { kind: heal, all: true, track: stress }
    - { kind: count, counter: discoveries }
  picks:
    - { list: complications, mode: required }
  sentences:
    - "{hero} reaches breaking point, and comes through changed."
weak:
  text: You pull yourself together, mostly. Clear 2 Stress.
  effects:
    - { kind: heal, amount: 2, track: stress }
  picks:
    - { list: complications, mode: required }
  sentences:
    - "{hero} reaches breaking point, and mostly recovers."
miss:
  text: Something inside gives way. Clear 2 Stress.
  effects:
    - { kind: heal, amount: 2, track: stress }
  picks:
    - { list: complications, count: 2, mode: required }
  sentences:
    - "{hero} breaks down."
lists:
  - id: complications
    label: Complications
    options:
      - text: "Phobia: -1 on Rapport moves"
        effects:
          - { kind: status, status: phobia }
      - text: "Hallucinations: -1 on Awareness moves"
        effects:
          - { kind: status, status: hallucinations }
      - text: "Paranoia: -1 on Subtlety moves"
        effects:
          - { kind: status, status: paranoia }
