name: Ringside Bodyguard
icon: brass-knuckles
face: costume-25
order: 6
impulse: To keep everyone away from the boss.
text: No neck and no small talk.
attack: 1
moves:
  - Block the way with folded arms
  - Drag someone out back
