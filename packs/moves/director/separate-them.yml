name: Separate them
icon: divert
order: 1
category: director
text: Drop a blast door, blow the bridge, send the cars down different streets. A hero alone is a hero who
  might need avenging.
ideas:
  - text: "Something big comes down between {hero} and {bond}."
    after: [combat, stunt]
  - text: "{hero} lands safely, on a thing that is leaving."
    after: [stunt]
  - text: "The floor gives way under {hero}, and the fight goes on upstairs."
    after: [combat]
  - text: "{bond} has heard that one before, and goes on ahead alone."
    after: [line]
  - text: "{bond} storms off, and {hero} is left alone with the enemy."
    after: [talk, feeling]
  - text: "{hero} wakes up alone, late, and a long way from the others."
    after: [love]
  - text: "{hero} is still thinking it over when the others move on."
    after: [reading]
  - text: "{hero} looks up from the work. Everybody left an hour ago."
    after: [plan]
  - text: "Everyone agrees that {hero} needs some time alone. This is a bad place for it."
    after: [feeling]
