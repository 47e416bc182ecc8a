name: Incoming Asteroid
icon: asteroid
order: 5
impulse: To end everything.
text: Forty miles wide, and it can't be reasoned with.
moves:
  - Send the crowds stampeding
  - Set off a wave of lawlessness
  - Send people on one last binge of pleasure
  - Split into a swarm of smaller rocks
  - Give the authorities an excuse to crack down
