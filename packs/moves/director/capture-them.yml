name: Capture them
icon: imprisoned
order: 2
category: director
text: Net them, gas them or surround them with rifles. Now somebody gets to stage a rescue.
ideas:
  - text: "They grab {lover}, and make sure that {hero} sees it."
    after: [love, feeling]
  - text: "{hero} looks up into a ring of weapons."
    after: [combat, stunt]
  - text: "They are delighted to discuss it with {hero}, in here. The door locks."
    after: [talk]
  - text: "{hero} holds the pause for a laugh. It is just long enough to be surrounded."
    after: [line]
  - text: "The drink tastes funny. {hero} wakes up tied to a chair."
    after: [love]
  - text: "{hero} works out that it is a trap, from the inside."
    after: [reading]
  - text: "{hero} is staring into the distance, and so misses the six people nearby."
    after: [feeling]
