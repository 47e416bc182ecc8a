name: Bloodthirsty Monster
icon: brute
face: costume-11
order: 2
impulse: To break bodies and spirits alike.
text: The champion keeps hitting after the bell.
moves:
  - Maul an opponent like an animal
  - Go after the person a hero loves most
  - Prove just how vile they are
  - Grin through a crushing blow
  - Steal the crowd's love
  - Goad someone into a blind rage
