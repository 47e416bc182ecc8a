name: Put someone in a spot
icon: wolf-trap
order: 4
category: director
text: Land a hero in outrageous trouble, then add crocodiles. The point is a great escape, not a corpse.
ideas:
  - text: "{hero}'s mistake leaves {bond} right in the line of fire."
    after: [combat, stunt]
  - text: "{lover} walks in, just in time to hear {hero} say that."
    after: [talk, line]
  - text: "Everyone turns to look at {hero}. The biggest one asks to hear it again."
    after: [line]
  - text: "The person that {hero} was joking about is standing right behind."
    after: [line]
  - text: "{hero} has been saying all this to the boss's favorite nephew."
    after: [talk]
  - text: "{hero} notices the photograph by the bed, and knows that face from the briefing."
    after: [love]
  - text: "{bond} walks in without knocking, and has news that cannot wait."
    after: [love]
  - text: "{hero} stares a little too long, and somebody stares back."
    after: [reading]
  - text: "{hero} gives the all-clear, and {bond} believes it."
    after: [reading]
  - text: "The wrong person heard every word, and now knows where {hero} hurts."
    after: [feeling]
  - text: "{hero} drops one, who turns out to have a much larger brother."
    after: [combat]
  - text: "The noise brings visitors, and {hero} has both hands full."
    after: [plan]
