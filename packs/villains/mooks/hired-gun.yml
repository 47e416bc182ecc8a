name: Hired Gun
icon: thompson-m1
face: costume-22
order: 4
impulse: To earn the envelope.
text: A cheap suit with a bulge under the arm.
attack: 2
moves:
  - Spray the room from a moving car
  - Grab a hostage
