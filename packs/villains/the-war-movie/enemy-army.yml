name: Enemy Army
icon: tank
face: costume-17
order: 1
impulse: To wipe you out and take the ground.
text: There are always more of them over the next ridge.
moves:
  - Pound a position with distant artillery
  - Attack head-on, in force
  - Strain a friendship to breaking
  - Send someone fleeing in terror
  - Roll the tanks forward
  - Get the troops wondering if they can win
