name: Separate them
icon: divert
order: 1
category: director
text: Drop a blast door, blow the bridge, send the cars down different streets. A hero alone is a hero who
  might need avenging.
ideas:
  - text: "Something big comes down between {hero} and {bond}."
    stats: [muscles, agility]
  - text: "{bond} storms off, and {hero} is left alone with the enemy."
    stats: [magnetism, drama, swagger]
  - text: "{hero} is cut off from everyone."
