name: Hostile Planet
icon: ringed-planet
order: 2
impulse: To wear you down, outlast you and rip your suit open.
text: The survey called it habitable.
moves:
  - Whip up a monstrous storm
  - Get someone hopelessly lost
  - Trap someone where they stand
  - Give cover to whatever is hunting you
  - Run the oxygen or the water dry
  - Show that something already lives here
