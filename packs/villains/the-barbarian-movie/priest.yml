name: Priest
icon: cultist
face: costume-3
order: 1
impulse: To win converts and butcher the faithless.
text: A god is whispering to them, and it is hungry.
moves:
  - Call down a sign of their god's might
  - Turn someone into a true believer
  - Preach to anyone in earshot
  - Order all present to kneel
  - Remake what a whole people believes
  - Sniff out a heretic and parade them
  - Let the madness show
