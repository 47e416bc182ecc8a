name: The Cop Movie
icon: police-badge
order: 2
text: The city is rotten from the gutters to the mayor's office, and somebody upstairs is on the take. All you have is a badge, a gun and each other. Clean or dirty, cops close ranks, and you have until Friday to crack the case.
commonGear: [police-vehicle]
kits:
  - name: Beat Cop
    gear: [9mm-pistol, nightstick]
  - name: SWAT
    gear: [swat-vest, assault-rifle]
  - name: Riot Squad
    gear: [9mm-pistol, tear-gas-grenades]
  - name: Undercover
    gear: [9mm-pistol, drug-package]
relationships:
  - You share a secret
  - Money from the drug trade
  - You work in one department
  - Academy classmates
  - Partners on the job
  - Pals from the station house
  - One wears the badge, one feeds the tips
  - The weapon from a homicide
  - Both gunning for the same promotion
  - Kids from the same block
  - You witnessed a horror together
titleStarts:
  - Lethal
  - Maximum
  - Midnight
  - Excessive
  - Dead
  - Miami
  - Crooked
  - Point-Blank
  - Concrete
  - Unlawful
titleEnds:
  - Precinct
  - Warrant
  - Jurisdiction
  - Badge
  - Stakeout
  - Shakedown
  - Heat
  - Verdict
  - Custody
  - Backup
