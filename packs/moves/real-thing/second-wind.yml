name: Second Wind
icon: lungs
order: 14
game: real-thing
category: special
text: When you take your last Wound, roll +Might. If you must mark an Injury and have none left, you are
  incapacitated and out of this story.
unopposed: true
rolls:
  - { stat: might }
offeredOn: wounds-full
strong:
  text: You get back up, changed. Clear every Wound and mark a Discovery.
  effects:
    - { kind: heal, all: true, track: wounds }
    - { kind: count, counter: discoveries }
  picks:
    - { list: injuries, mode: required }
  sentences:
    - "{hero} goes down, and gets back up changed."
weak:
  text: You drag yourself upright. Clear 2 Wounds.
  effects:
    - { kind: heal, amount: 2, track: wounds }
  picks:
    - { list: injuries, mode: required }
  sentences:
    - "{hero} goes down, and struggles back up."
miss:
  text: You are breathing, but broken. Clear 2 Wounds.
  effects:
    - { kind: heal, amount: 2, track: wounds }
  picks:
    - { list: injuries, count: 2, mode: required }
  sentences:
    - "{hero} goes down, badly hurt."
lists:
  - id: injuries
    label: Injuries
    options:
      - text: "Broken Arm: -1 on Might moves"
        effects:
          - { kind: status, status: broken-arm }
      - text: "Broken Ribs: -1 on Reflexes moves"
        effects:
          - { kind: status, status: broken-ribs }
      - text: "Concussion: -1 on Intellect moves"
        effects:
          - { kind: status, status: concussion }
