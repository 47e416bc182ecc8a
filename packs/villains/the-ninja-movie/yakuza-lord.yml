name: Yakuza Lord
icon: oni
face: costume-15
order: 1
impulse: To spread their reach and rot all it touches.
text: A boardroom smile above a back full of ink.
moves:
  - Lean on someone with wealth and favors
  - Fill the room with henchmen
  - Bare a tattoo and tell its story
  - Make a getaway
  - Show that someone trusted was bought
  - Have a hero's beloved dragged out in ropes
  - Turn out to be a master fighter
