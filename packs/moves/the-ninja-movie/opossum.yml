name: Opossum
icon: dead-head
order: 2
category: script
text: Once per movie, fake your death at a dramatic moment, body or no body. You earn the XP for dying, and
  can earn it again if you die for real.
oncePer: movie
always:
  text: Friend and foe alike believe you are gone. Gain 2 XP; no harm or plot twist can touch you until you
    return.
  effects:
    - { kind: count, counter: xp, amount: 2 }
    - { kind: status, status: safe }
  sentences:
    - "{hero} fakes a death so well that friend and foe both believe it."
