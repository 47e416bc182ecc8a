name: Set up a stunt
icon: falling
order: 8
category: director
text: Leave them dangling from a skid or teetering on a ledge. No harm yet, as long as the next Stunt goes well.
ideas:
  - text: "{hero} is hanging from a ledge by four fingers. Three."
    after: [stunt]
  - text: "The only way out for {hero} is straight down."
    after: [stunt, combat]
  - text: "The fight carries {hero} onto something that is moving, and speeding up."
    after: [combat]
  - text: "{hero} turns to make a cool exit. There is no floor there."
    after: [line]
  - text: "Footsteps outside. That leaves {hero} the window, and no time to dress."
    after: [love]
  - text: "{hero} steps back for a better look, and something goes click."
    after: [reading]
  - text: "They show {hero} out, by way of the balcony."
    after: [talk]
  - text: "It starts by itself, with {hero} still attached."
    after: [plan]
