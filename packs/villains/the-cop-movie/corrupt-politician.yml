name: Corrupt Politician
icon: public-speaker
face: costume-6
order: 5
impulse: To hold the reins and hear the cheers.
text: Perfect teeth, and a finger in every contract.
moves:
  - Sell off a public service and pocket the profit
  - Win the room with a barnstorming speech
  - Wriggle free of a scandal
  - Let slip a mad hunger for power
  - Make someone the city's most hated face
  - Propose a deal that makes it all go away
  - Hold a meeting in private
