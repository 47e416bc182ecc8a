name: Bloodthirsty Alien Hunter
icon: alien-stare
order: 3
impulse: To show that it is the best, and savor a perfect kill.
text: It crossed the galaxy for your skull.
moves:
  - Tear into its prey
  - Prove how vile it is at heart
  - Take a wound and keep coming
  - Shimmer out of sight
  - Do something no human body could
