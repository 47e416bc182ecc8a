name: Take away their stuff
icon: drop-weapon
order: 11
category: director
text: The gun skids off the roof; the ancestral sword gets swiped. Let them find out what fists and wits can do.
takesGear: true
ideas:
  - text: "{hero}'s {gear} goes skidding out of reach."
    after: [combat]
  - text: "{hero} makes it across. The {gear} does not."
    after: [stunt]
  - text: "By morning, {hero}'s {gear} is gone, and there is a note."
    after: [love]
  - text: "It needs one more part, and the only one is in {hero}'s {gear}."
    after: [plan]
