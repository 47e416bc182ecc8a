name: Change scenes
icon: clapperboard
order: 12
category: director
text: At the first lull, or on a fitting miss, cut. Jump to the next good part, and never worry that it was
  too sudden.
always:
  effects:
    - { kind: cut, who: everyone }
ideas:
  - text: "{hero}'s line hangs there. Cut away, out of mercy."
    after: [line]
