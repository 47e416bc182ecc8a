name: Set up a stunt
icon: falling
order: 8
category: director
text: Leave them dangling from a skid or teetering on a ledge. No harm yet, as long as the next Stunt goes well.
ideas:
  - text: "{hero} is hanging from a ledge by one hand, with the {gear} in the other."
    stats: [muscles, agility]
  - text: "The only way out for {hero} is straight down."
    stats: [muscles, agility]
