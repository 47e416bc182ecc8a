name: Master Thief
icon: robber-mask
face: costume-9
order: 6
impulse: To get filthy rich and feel alive doing it.
text: The vault is still locked, and it is empty.
moves:
  - Point suspicion at a patsy
  - Show off something just stolen from under your nose
  - Show exactly where a person, building or system will crack
  - Play the bystander, and be believed
  - Drop a disguise that fooled everyone all along
  - Pull out the perfect gadget
  - Get away by a route that ought to be fatal
