name: They succeed but...
icon: banana-peel
order: 13
category: director
text: Only after a miss, and only on a star with a tick to lose. The hero pulls it off, but it looks so
  cheap that the audience howls.
offeredOn: miss
always:
  effects:
    - { kind: count, counter: ticks, amount: -1 }
  sentences:
    - "{hero} gets the job done, with no style at all."
    - "{hero} pulls it off, but it is nothing to be proud of."
