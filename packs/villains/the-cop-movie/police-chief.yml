name: Police Chief
icon: police-officer-head
face: costume-10
order: 4
impulse: To bury the truth and push people around.
text: The dirtiest cop in town has the corner office.
moves:
  - Order the cuffs put on someone
  - Hand out a back-room beating
  - Slip through a legal loophole
  - Slip away with seconds to spare
  - Turn every cop at the station on one target
  - Raise someone up or bust them down
  - Hand someone a bribe
  - Sell one more principle for clout
