name: Alien Army
icon: alien-skull
order: 1
impulse: To exterminate and to occupy.
text: Their ships blot out the sun over every capital.
moves:
  - Rain fire down from space
  - Storm the line head-on
  - Capture the one place you can't afford to lose
  - Break someone's nerve
  - Attack with tanks that hover
  - Switch on a weapon that defies science, like killer shrubs or possessed cars
