name: The Army You Fight For
icon: rank-3
face: costume-18
order: 2
impulse: To keep you in line and squander your days.
text: The deadliest thing out here is an order from your own side.
moves:
  - Order a patrol that serves no purpose
  - Lock someone in the stockade
  - March a platoon into a slaughter
  - Hand out leave, or snatch it back
  - Write someone up over a regulation
  - Pull rank on a private
  - Set two buddies against each other
