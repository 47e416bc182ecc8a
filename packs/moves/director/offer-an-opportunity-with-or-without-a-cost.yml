name: Offer an opportunity, with or without a cost
icon: choice
order: 10
category: director
text: Show them something they want, and what they might give up to get it. Spell out the choice, then ask
  for an answer.
ideas:
  - text: "{hero} can finish the job or save {bond}, but not both."
    after: [combat, stunt]
  - text: "{hero} can still make it, by way of the most expensive thing in sight."
    after: [stunt]
  - text: "{hero} can have it, if {lover} takes the fall."
    after: [talk]
  - text: "{hero} can have it, for one small favor to be named later."
    after: [talk]
  - text: "{hero} can explain the joke, or get a head start, but not both."
    after: [line]
  - text: "{hero} can have tonight, by promising to give up this kind of work."
    after: [love]
  - text: "Somebody here knows the answer, and has a price for {hero}."
    after: [reading]
  - text: "{hero} can be forgiven, by saying what really happened that night."
    after: [feeling]
  - text: "It will work once, if {hero} stays behind to hold it together."
    after: [plan]
