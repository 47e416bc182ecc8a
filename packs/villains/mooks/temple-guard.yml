name: Temple Guard
icon: spartan-helmet
face: costume-27
order: 1
impulse: To keep the unworthy from the inner sanctum.
text: Big helmet, poor peripheral vision.
attack: 2
moves:
  - Cross spears in the doorway
  - Strike the great gong
