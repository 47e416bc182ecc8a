name: Howling Raider
icon: viking-head
face: costume-23
order: 2
impulse: To burn the village and grab the loot.
text: Arrives in the first reel, in dozens.
attack: 2
moves:
  - Ride down a straggler
  - Toss a torch on the thatch
