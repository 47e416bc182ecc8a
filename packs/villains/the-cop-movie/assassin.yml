name: Assassin
icon: hooded-assassin
face: costume-5
order: 2
impulse: To stalk the mark and make the kill.
text: No name, no prints and no misses.
moves:
  - Settle the crosshairs on someone
  - Peel off a disguise worn all along
  - Vanish without a trace
  - Unpack hardware that only armies should have
  - Outfight someone with flawless technique
  - Shoot someone at the most dramatic or heartbreaking moment
  - Escape in a way that nobody should survive
