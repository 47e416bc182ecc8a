name: BFG
icon: minigun
order: 6
category: playbook
text: Recoil is for little people. You may fire guns with +Muscles, and wield any two-handed weapon with one
  hand.
traits:
  - { kind: swap, stat: muscles, moves: [violence], attacks: [gun] }
  - { kind: quality, qualities: [two-handed], waived: true }
