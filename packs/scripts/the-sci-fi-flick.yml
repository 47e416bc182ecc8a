name: The Sci-Fi Flick
icon: ufo
order: 5
text: Lasers, latex monsters and starships on visible wires. Out past the last beacon the explosions are huge and the help is light-years off, and all that emptiness gets into your head until you can't be sure who anyone is, yourself included.
kits:
  - name: Heavy Weapons
    gear: [bfg]
  - name: Engineer
    gear: [space-suit, tools, welding-kit]
  - name: Space Marine
    gear: [space-armor, standard-issue-side-arm]
  - name: Scientist
    gear: [lab, side-arm]
  - name: Pilot
    gear: [space-ship, side-arm]
  - name: AI-Powered Gear
    borrowedWith: [alive, loud]
  - name: Stowaway
    gear: [the-clothes-on-your-back]
relationships:
  - Clones who have no idea
  - Veterans of one orbital commando unit
  - Children of the same parents
  - Always competing, never bitter
  - Pals from the job
  - Just good pals
  - You share credit for a discovery
  - Fans of the same weird gadgetry
  - Shipped out with one colony or expedition
  - The two of you are a couple
  - Clones who are well aware of it
titleStarts:
  - Galaxy
  - Cyber
  - Omega
  - Star
  - Mutant
  - Orbital
  - Laser
  - Android
  - Void
  - Zero-G
titleEnds:
  - Marauders
  - Outpost
  - Protocol
  - Renegade
  - Convoy
  - Invasion
  - Prison
  - Squadron
  - Meltdown 2099
  - Exterminator
